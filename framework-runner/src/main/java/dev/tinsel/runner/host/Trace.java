package dev.tinsel.runner.host;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The searches of one part, as far as they have come. Its size is bounded, whatever theirs.
 *
 * @param begun how many searches there were; of very many, only the first and the last are listed
 */
public record Trace(long begun, List<Search> searches) {
    /** The {@code x} of a state that has no place. */
    public static final int NOWHERE = Integer.MIN_VALUE;

    /** The method that searches among obstacles that move. */
    public static final String FRONTIER = "frontier";

    /**
     * One search.
     *
     * @param number counts from 1, in the order in which the searches began
     * @param call the method and, once it is known, the question: {@code bfs, costTo}
     * @param result the answer in a few words, unless the search has not ended
     * @param stride the visits hold one in this many states, and besides the first state in each square
     * @param square the side of those squares, a power of two
     * @param visits expanded states that have a place; if none has, the earliest of those without
     */
    public record Search(
            long number,
            String call,
            @Nullable String result,
            long expanded,
            long stride,
            int square,
            States visits,
            States route) {}

    /**
     * Some of a sequence of states, as columns.
     *
     * @param ordinals the position of each in the whole sequence, from 0
     */
    public record States(long[] ordinals, int[] xs, int[] ys, long[] costs, List<String> texts) {
        public int size() {
            return ordinals.length;
        }

        public boolean hasPlace(int index) {
            return xs[index] != NOWHERE;
        }
    }
}
