package dev.tinsel.api.internal.support;

import java.util.List;

/**
 * A route as an algorithm returns it. The published {@code Route} wraps it, and so needs no public constructor.
 *
 * @param states the states from the start to the goal
 * @param costs the cost so far at each of them
 * @param <S> the state
 */
public record FoundRoute<S>(List<S> states, long[] costs) {
    /** Makes a route whose steps each cost 1. */
    public static <S> FoundRoute<S> ofSteps(List<S> states) {
        long[] costs = new long[states.size()];
        for (int step = 0; step < costs.length; step++) {
            costs[step] = step;
        }
        return new FoundRoute<>(states, costs);
    }

    /** Returns the cost of the whole route. */
    public long cost() {
        return costs[costs.length - 1];
    }
}
