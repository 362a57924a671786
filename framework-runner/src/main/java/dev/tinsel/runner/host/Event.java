package dev.tinsel.runner.host;

import dev.tinsel.api.Answer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a host tells before its reply. */
public sealed interface Event {
    /** A call of the plugin begins, with a time-out of its own. */
    record Began(String activity) implements Event {}

    /** The call is still running. It comes about ten times a second. */
    record Progress(long nanos, long statesExpanded) implements Event {}

    /** The input is parsed. */
    record Parsed(long nanos, List<String> warnings) implements Event {}

    /** The searches so far. */
    record Traced(Trace trace) implements Event {}

    /** A part has ended; with a doubt, its answer is only a guess, or no such part if there is none. */
    record Solved(
            int part,
            Answer answer,
            long nanos,
            long statesExpanded,
            @Nullable Doubt doubt) implements Event {
        public Solved(int part, Answer answer, long nanos, long statesExpanded) {
            this(part, answer, nanos, statesExpanded, null);
        }
    }
}
