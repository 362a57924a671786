package dev.tinsel.api.search;

import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The start of a search, waiting for its method. Costs are given for V states and E edges seen before the goal.
 *
 * @param <S> the state
 */
public final class Start<S> {
    private final Search search;
    private final List<S> starts;

    Start(Search search, List<S> starts) {
        this.search = search;
        this.starts = starts;
    }

    /** Searches breadth-first, in O(V + E) time and O(V) space. */
    public Routes<S> bfs(Graph<S> graph) {
        return new Routes<>(search, starts, graph::successors, BreadthFirst::new, null);
    }

    /** Searches cheapest first, in O(E log E) time and O(E) space. */
    public Routes<S> dijkstra(WeightedGraph<S> graph) {
        return new Routes<>(search, starts, graph::successors, CheapestFirst::new, null);
    }

    /**
     * Searches like {@link #dijkstra}, but towards the goal. The estimate of the cost that remains from a state must be
     * neither negative nor too high. It need not be consistent: a state reached more cheaply is expanded again.
     */
    public Routes<S> aStar(WeightedGraph<S> graph, ToLongFunction<? super S> estimate) {
        return new Routes<>(search, starts, graph::successors, CheapestFirst::new, estimate);
    }

    /**
     * Searches from level 0 across any number of levels. For P places it settles O(P²) states, however deep the
     * route goes, so it ends even where there is none.
     */
    public LevelRoutes<S> levels(LevelGraph<S> graph) {
        return new LevelRoutes<>(search, starts, graph);
    }
}
