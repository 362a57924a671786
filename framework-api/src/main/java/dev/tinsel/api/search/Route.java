package dev.tinsel.api.search;

import java.util.Arrays;
import java.util.List;

/**
 * A way to a goal, with the cost at each step. To see a route of points on its grid, print {@code
 * grid.with(route.states(), 'O')}.
 *
 * @param <S> the state
 */
public final class Route<S> {
    private static final int PRINTED_AT_EACH_END = 20;

    private final List<S> states;
    private final long[] costs;

    /** Takes the cost so far at each state. */
    Route(List<S> states, long[] costs) {
        this.states = List.copyOf(states);
        this.costs = costs;
    }

    /** Makes a route whose steps each cost 1. */
    static <S> Route<S> ofSteps(List<S> states) {
        long[] costs = new long[states.size()];
        for (int step = 0; step < costs.length; step++) {
            costs[step] = step;
        }
        return new Route<>(states, costs);
    }

    /** Returns the states in order, the start and the goal included. */
    public List<S> states() {
        return states;
    }

    /** Returns the sum of the steps' costs. */
    public long cost() {
        return costs[costs.length - 1];
    }

    /** Returns the cost so far at each of the {@link #states()}, in a new list: 0 at the start, {@link #cost()} last. */
    public List<Long> costs() {
        return Arrays.stream(costs).boxed().toList();
    }

    /** Returns a line for each state, with the cost so far. The middle of a long route is left out. */
    @Override
    public String toString() {
        int steps = costs.length - 1;
        int hidden = costs.length - 2 * PRINTED_AT_EACH_END;
        int width = Long.toString(cost()).length() + 2;
        StringBuilder text = new StringBuilder(steps + (steps == 1 ? " step" : " steps") + " at cost " + cost());
        for (int i = 0; i <= steps; i++) {
            if (hidden < 2 || i < PRINTED_AT_EACH_END || i >= PRINTED_AT_EACH_END + hidden) {
                String cost = Long.toString(costs[i]);
                text.append('\n').append(" ".repeat(width - cost.length())).append(cost);
                text.append("  ").append(states.get(i));
            } else if (i == PRINTED_AT_EACH_END) {
                text.append("\n  ... ").append(hidden).append(" more, which states() and costs() have");
            }
        }
        return text.toString();
    }
}
