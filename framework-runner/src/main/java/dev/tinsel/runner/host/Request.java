package dev.tinsel.runner.host;

import java.util.List;
import java.util.Map;

/**
 * What a host can be asked. Each request carries all that it needs, so a new host can serve it as well as the old.
 *
 * @param <R> the reply
 */
public sealed interface Request<R> {
    PuzzleRef ref();

    /** Returns what the plugin is doing meanwhile, for a message. */
    String activity();

    /** Returns how long this may take, given the time-out for one call. */
    default long allowanceMillis(long timeoutMillis) {
        return timeoutMillis;
    }

    /** Returns what is left to do after an event. */
    default Request<R> after(Event event) {
        return this;
    }

    /** Lists the puzzle classes of a source; the reference has no class name yet. */
    record Scan(PuzzleRef ref) implements Request<List<Reply.Found>> {
        @Override
        public String activity() {
            return "Loading";
        }
    }

    /**
     * Chooses the entry of an adopted day, and runs none of its code.
     *
     * @param own the day's classes
     * @param others the central class or the test that the step is about
     * @param template what all calls of the day have in common
     */
    record Choose(PuzzleRef ref, Choice.Step step, List<String> own, List<String> others, Recipe.Call template)
            implements Request<Choice> {
        @Override
        public String activity() {
            return "Choosing the entry";
        }
    }

    /** Makes a puzzle and asks for its day. */
    record Describe(PuzzleRef ref) implements Request<Reply.Info> {
        @Override
        public String activity() {
            return "Loading " + ref.className();
        }
    }

    /** Asks for the sample input, if there is one. */
    record Sample(PuzzleRef ref) implements Request<List<byte[]>> {
        @Override
        public String activity() {
            return "Making the sample";
        }
    }

    /** Asks for the examples. */
    record Examples(PuzzleRef ref) implements Request<List<Reply.Example>> {
        @Override
        public String activity() {
            return "Listing the examples";
        }
    }

    /**
     * Parses an input in fresh classes and solves some parts, each an event. The first failure ends it.
     *
     * @param shorterTimeouts in milliseconds, by {@link Event.Began#part()}
     * @param keepsClasses whether it goes on with an input after a part has failed, in the classes of that part
     */
    record Solve(
            PuzzleRef ref,
            byte[] input,
            List<Integer> parts,
            Map<String, String> options,
            Map<Integer, Long> shorterTimeouts,
            boolean keepsClasses)
            implements Request<Reply.Done> {
        public Solve(PuzzleRef ref, byte[] input, List<Integer> parts, Map<String, String> options) {
            this(ref, input, parts, options, Map.of(), false);
        }

        @Override
        public String activity() {
            return new Event.Began(Event.Began.PARSING).activity();
        }

        @Override
        public Solve after(Event event) {
            return event instanceof Event.Solved
                    ? new Solve(ref, input, parts.subList(1, parts.size()), options, shorterTimeouts, keepsClasses)
                    : this;
        }
    }

    /** Solves while the searches are recorded. Each {@link Event.Traced} holds all so far; the last comes even before a failure. */
    record Observe(Solve solve) implements Request<Reply.Done> {
        @Override
        public PuzzleRef ref() {
            return solve.ref();
        }

        @Override
        public String activity() {
            return "Putting the states into words";
        }
    }

    /** Parses and solves some inputs in turn, in whole rounds, for about some time. */
    record Repeat(PuzzleRef ref, List<byte[]> inputs, Map<String, String> options, long nanos, boolean reload)
            implements Request<Reply.Slice> {
        @Override
        public String activity() {
            return "Repeating";
        }

        @Override
        public long allowanceMillis(long timeoutMillis) {
            return nanos / 1_000_000 + 3L * inputs.size() * timeoutMillis;
        }
    }

    /** Asks whether it is certain that part 1 leaves nothing behind for part 2. */
    record HasSeparateParts(PuzzleRef ref) implements Request<Boolean> {
        @Override
        public String activity() {
            return "Loading " + ref.className();
        }
    }

    /** Asks whether the puzzle can be played. */
    record HasView(PuzzleRef ref) implements Request<Boolean> {
        @Override
        public String activity() {
            return "The view";
        }
    }

    /** Draws the scene after some moves; or, for ticks of 0 or more, its world that much later. */
    record Show(PuzzleRef ref, GamePosition position, long ticks) implements Request<Reply.Picture> {
        @Override
        public String activity() {
            return "The view";
        }
    }

    /** Asks for a best way on from a position, if there is one. */
    record BestWay(PuzzleRef ref, GamePosition position) implements Request<List<int[]>> {
        @Override
        public String activity() {
            return "Finding the best way";
        }
    }
}
