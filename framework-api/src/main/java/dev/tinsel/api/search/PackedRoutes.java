package dev.tinsel.api.search;

import dev.tinsel.api.internal.shortest.PackedSearch;
import dev.tinsel.api.internal.shortest.ShortestRouteSearch;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The questions about shortest routes between packed states. They work as those of {@link Routes} do. */
public final class PackedRoutes {
    private final TotalProgress total;
    private final long[] starts;
    private final int limit;
    private final @Nullable PackedGraph steps;
    private final @Nullable PackedWeightedGraph edges;
    private final @Nullable LongUnaryOperator estimate;

    /**
     * Chooses the algorithm.
     *
     * @param steps the graph of a breadth-first search, or else null
     * @param edges the graph of Dijkstra's algorithm or A*, or else null
     * @param estimate the heuristic of A*, or else null
     */
    PackedRoutes(
            TotalProgress total,
            long[] starts,
            int limit,
            @Nullable PackedGraph steps,
            @Nullable PackedWeightedGraph edges,
            @Nullable LongUnaryOperator estimate) {
        this.total = total;
        this.starts = starts;
        this.limit = limit;
        this.steps = steps;
        this.edges = edges;
        this.estimate = estimate;
    }

    /**
     * Returns the least cost of reaching a goal, or nothing if none can be reached.
     *
     * <pre>{@code
     * PackedGraph moves = (n, next) -> LongStream.of(n + 1, n * 3).forEach(next);
     * OptionalLong fewest = search.fromPacked(1).bfs(moves).costTo(n -> n == 10); // OptionalLong[3]
     * }</pre>
     */
    public OptionalLong costTo(LongPredicate goal) {
        return begin(goal, false).costToGoal();
    }

    /**
     * Returns a cheapest route to a goal, or nothing if none can be reached.
     *
     * <pre>{@code
     * PackedGraph moves = (n, next) -> LongStream.of(n + 1, n * 3).forEach(next);
     * Route<Long> route = search.fromPacked(1).bfs(moves).routeTo(n -> n == 10).orElseThrow();
     * List<Long> states = route.states(); // [1, 3, 9, 10]
     * }</pre>
     */
    public Optional<Route<Long>> routeTo(LongPredicate goal) {
        return Route.ofNullable(begin(goal, true).routeToGoal());
    }

    private PackedSearch begin(LongPredicate goal, boolean keepsRoutes) {
        Progress progress = new Progress(total, ShortestRouteSearch.methodName(edges != null, estimate != null));
        return new PackedSearch(progress, starts, limit, steps, edges, estimate, goal, keepsRoutes);
    }
}
