package dev.tinsel.runner.play.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The searches of one part, as far as they have come. Its size is bounded, whatever theirs.
 *
 * @param begun how many searches there were; of very many, only the first and the last are listed
 */
public record Trace(long begun, List<Search> searches) {
    /** The {@code x} of a state that has no place. */
    static final int NOWHERE = Integer.MIN_VALUE;

    /** The method that searches among obstacles that move. */
    public static final String FRONTIER = "frontier";

    /**
     * One search.
     *
     * @param number counts from 1, in the order in which the searches began
     * @param method such as {@code bfs}
     * @param outcome null if the search has not ended
     * @param route drawn as a line
     * @param marks drawn as rings, such as the goals of a count
     */
    public record Search(
            long number,
            String method,
            @Nullable Outcome outcome,
            long expanded,
            Visits visits,
            States route,
            States marks,
            Table table) {
        /** Returns the method and, once it is known, the question: {@code bfs, costTo}. */
        public String call() {
            return outcome == null || outcome.question().equals(method) ? method : method + ", " + outcome.question();
        }
    }

    /**
     * What a search found.
     *
     * @param question such as {@code costTo}
     * @param result the answer in a few words
     * @param summary the answer in a sentence or two
     * @param state a state that is the answer, if there is one
     */
    public record Outcome(
            String question,
            String result,
            String summary,
            @Nullable WholeState state) {}

    /** A state whose text is not shortened as others are, and what to call it. */
    public record WholeState(String title, String text) {}

    /** The order of a search's visits. */
    public enum Arrangement {
        AS_EXPANDED,
        /** The order is the search's answer. */
        AS_FOUND,
        /** Set by set. A state's value is the number of its set. */
        BY_SET
    }

    /**
     * The states that colour the map. Each has a place.
     *
     * @param stride they hold one in this many states, and besides the first state in each square
     * @param square the side of those squares, a power of two
     */
    public record Visits(Arrangement arrangement, long stride, int square, States states) {}

    /**
     * Some of a sequence of states, as columns.
     *
     * @param measure what the values are, such as {@code Cost}
     * @param ordinals the position of each in the whole sequence, from 0
     * @param notes for each, what to say in place of its value, or an empty text
     */
    public record States(
            String measure,
            long[] ordinals,
            int[] xs,
            int[] ys,
            long[] values,
            List<String> notes,
            List<String> texts) {
        public int size() {
            return ordinals.length;
        }

        public boolean hasPlace(int index) {
            return xs[index] != NOWHERE;
        }
    }

    /** What a search found, or else the states that it expanded first. The last column holds the states. */
    public record Table(String title, List<String> headings, List<List<String>> rows) {}
}
