package dev.tinsel.api.search;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * A search across levels that waits for its question. A goal counts only on level 0.
 *
 * @param <S> the place
 */
public final class LevelRoutes<S> {
    private final Search search;
    private final List<S> starts;
    private final LevelGraph<S> graph;

    LevelRoutes(Search search, List<S> starts, LevelGraph<S> graph) {
        this.search = search;
        this.starts = starts;
        this.graph = graph;
    }

    /** Returns the least cost of reaching a goal, or nothing if none can be reached at any depth. */
    public OptionalLong costTo(Predicate<? super S> goal) {
        return new LevelSearch<>(search, starts, graph, goal).costToGoal();
    }

    /** Returns a cheapest route to a goal, or nothing if none can be reached at any depth. */
    public Optional<Route<OnLevel<S>>> routeTo(Predicate<? super S> goal) {
        return new LevelSearch<>(search, starts, graph, goal).routeToGoal();
    }
}
