package dev.tinsel.runner.core.host;

import dev.tinsel.api.Answer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a host tells before its reply. A request may bring kinds of its own, which must be records. */
public interface Event {
    /**
     * A call of the plugin begins, with a time-out of its own.
     *
     * @param part 1, 2 or {@link #PARSING}
     */
    record Began(int part) implements Event {
        public static final int PARSING = 0;

        /** Returns what the plugin is doing, for a message. */
        public String activity() {
            return part == PARSING ? "Parsing" : "Part " + part;
        }

        /** Returns how a message about this call starts. */
        public String subject(Loadable source) {
            return activity() + " in " + source.nameFor(Math.max(1, part));
        }
    }

    /**
     * The call is still running. It comes about ten times a second.
     *
     * @param hottest where it spends most, once it has run for long enough to tell
     */
    record Progress(
            long nanos, long statesExpanded, @Nullable HotLine hottest) implements Event {
        public Progress(long nanos, long statesExpanded) {
            this(nanos, statesExpanded, null);
        }
    }

    /**
     * What the {@link Probe}s saw of a call. It comes before the call's result, or its failure.
     *
     * @param part as in {@link Began}
     * @param findings the first of each probe
     * @param asserted whether an {@code assert} was evaluated
     * @param profile the hottest lines, in falling order
     */
    record ProbeResults(int part, List<Probe.Finding> findings, boolean asserted, List<HotLine> profile)
            implements Event {}

    /** The request is served by a JVM that has warmed up on a made-up day, so its times are not wholly cold. */
    record WarmedUp() implements Event {}

    /**
     * The day was given only a stand-in for its input, and has opened some files by itself. This comes before a part's result.
     *
     * @param files all so far
     */
    record InputFound(List<FileRead> files) implements Event {}

    /**
     * A file as a day has read it.
     *
     * @param path absolute; null for an entry of a jar
     */
    record FileRead(@Nullable String path, byte[] content) {}

    /** The input is parsed. */
    record Parsed(long nanos, List<String> warnings) implements Event {}

    /**
     * A part has ended.
     *
     * @param answer with a doubt it is only the best guess, or no such part if there is none
     * @param warning why the answer may be wrong although the part did give it
     */
    record Solved(
            int part,
            Answer answer,
            long nanos,
            long statesExpanded,
            @Nullable Doubt doubt,
            @Nullable String warning) implements Event {
        public Solved(int part, Answer answer, long nanos, long statesExpanded) {
            this(part, answer, nanos, statesExpanded, null, null);
        }
    }
}
