package dev.tinsel.runner.host;

import dev.tinsel.api.Answer;
import java.util.List;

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

    /** A part has ended. */
    record Solved(int part, Answer answer, long nanos, long statesExpanded) implements Event {}
}
