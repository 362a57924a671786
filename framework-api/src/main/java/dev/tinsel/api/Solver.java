package dev.tinsel.api;

/**
 * A parsed input, ready to be solved. Either part may be asked alone or first, never both at once; work that both need
 * may be kept in the solver.
 */
@FunctionalInterface
public interface Solver {
    /** Solves part 1. */
    Answer part1(Context context);

    /** Solves part 2, if there is one. */
    default Answer part2(Context context) {
        return Answer.noSuchPart();
    }
}
