package dev.tinsel.api.search;

import dev.tinsel.api.internal.support.FoundRoute;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The states from a start to a goal, with the cost so far at each. To see a route of points on its grid, print {@code
 * grid.with(route.states(), 'O')}.
 *
 * @param <S> the state
 */
public final class Route<S> {
    private static final int PRINTED_AT_EACH_END = 20;

    private final List<S> states;
    private final long[] costs;

    Route(FoundRoute<S> found) {
        states = List.copyOf(found.states());
        costs = found.costs();
    }

    /** Wraps an algorithm's result, which is null if there is no route. */
    static <S> Optional<Route<S>> ofNullable(@Nullable FoundRoute<S> found) {
        return found == null ? Optional.empty() : Optional.of(new Route<>(found));
    }

    /** Returns the states in order, the start and the goal included. */
    public List<S> states() {
        return states;
    }

    /**
     * Returns the last state: the goal that was reached.
     *
     * <pre>{@code
     * Graph<Integer> moves = (n, next) -> next.accept(n * 3);
     * int goal = search.from(1).bfs(moves).routeTo(n -> n > 10).orElseThrow().last(); // 27
     * }</pre>
     */
    public S last() {
        return states.get(states.size() - 1);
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
