package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.shortest.GridSearch;
import dev.tinsel.api.internal.shortest.GridSteps;
import dev.tinsel.api.internal.shortest.ObjectSearch;
import dev.tinsel.api.internal.shortest.RouteQuestions;
import dev.tinsel.api.internal.shortest.RouteQuestions.Keep;
import dev.tinsel.api.internal.shortest.ShortestRouteSearch;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The questions about shortest routes. Each searches afresh and goes no further than it must. Among endless states
 * without a goal, it runs until it is cancelled.
 *
 * @param <S> the state
 */
public final class Routes<S> {
    private final TotalProgress total;
    private final List<S> starts;
    private final @Nullable Graph<S> steps;
    private final @Nullable WeightedGraph<S> edges;
    private final @Nullable ToLongFunction<? super S> estimate;

    /**
     * Chooses the algorithm.
     *
     * @param steps the graph of a breadth-first search, or else null
     * @param edges the graph of Dijkstra's algorithm or A*, or else null
     * @param estimate the heuristic of A*, or else null
     */
    Routes(
            TotalProgress total,
            List<S> starts,
            @Nullable Graph<S> steps,
            @Nullable WeightedGraph<S> edges,
            @Nullable ToLongFunction<? super S> estimate) {
        this.total = total;
        this.starts = starts;
        this.steps = steps;
        this.edges = edges;
        this.estimate = estimate;
    }

    /**
     * Returns the least cost of reaching a goal, or nothing if none can be reached.
     *
     * <pre>{@code
     * Graph<Integer> clock = (hour, next) -> next.accept((hour + 4) % 12);
     * OptionalLong toEight = search.from(0).bfs(clock).costTo(hour -> hour == 8); // OptionalLong[2]
     * OptionalLong toNine = search.from(0).bfs(clock).costTo(hour -> hour == 9); // OptionalLong.empty
     * }</pre>
     */
    public OptionalLong costTo(Predicate<? super S> goal) {
        return towards(goal, Keep.COSTS).costToGoal();
    }

    /**
     * Returns a cheapest route to a goal, or nothing if none can be reached.
     *
     * <pre>{@code
     * Graph<Integer> moves = (n, next) -> List.of(n + 1, n * 3).forEach(next);
     * Route<Integer> route = search.from(1).bfs(moves).routeTo(n -> n == 10).orElseThrow();
     * List<Integer> states = route.states(); // [1, 3, 9, 10]
     * }</pre>
     */
    public Optional<Route<S>> routeTo(Predicate<? super S> goal) {
        return Route.ofNullable(towards(goal, Keep.ROUTES).routeToGoal());
    }

    /**
     * Returns a cheapest route to the nearest goal, or nothing if none can be reached. A route ends at the first goal on
     * it.
     *
     * <pre>{@code
     * Graph<Point> plain = (point, next) -> point.neighbours().forEach(next);
     * Set<Point> wells = Set.of(new Point(2, 0), new Point(-1, -1), new Point(0, -3));
     * Route<Point> route = search.from(Point.ORIGIN).bfs(plain).routeTo(wells::contains, Point::compareTo).orElseThrow();
     * Point well = route.last(); // Point[x=-1, y=-1]
     * }</pre>
     *
     * @param ties of the goals that are equally near, its least is taken. It has no say in the route to that goal.
     */
    public Optional<Route<S>> routeTo(Predicate<? super S> goal, Comparator<? super S> ties) {
        return Route.ofNullable(towards(goal, Keep.ROUTES).routeToLeastGoal(ties));
    }

    /**
     * Returns every reachable state, the starts included, in a new set, in the order in which they were found.
     *
     * <pre>{@code
     * Graph<Integer> clock = (hour, next) -> next.accept((hour + 4) % 12);
     * Set<Integer> hours = search.from(0).bfs(clock).states(); // [0, 4, 8]
     * }</pre>
     */
    public Set<S> states() {
        return begin(estimate, null, Keep.STATES).states();
    }

    /**
     * Returns the least cost of every reachable state, in a new map, in the order in which they were found.
     *
     * <pre>{@code
     * Graph<Integer> clock = (hour, next) -> next.accept((hour + 4) % 12);
     * Map<Integer, Long> steps = search.from(0).bfs(clock).costs(); // {0=0, 4=1, 8=2}
     * }</pre>
     */
    public Map<S, Long> costs() {
        return begin(estimate, null, Keep.STATES).costs();
    }

    /**
     * Returns the least cost of every state that can be reached within a limit, in a new map, in the order in which they
     * were found. It goes no further, so the states may be endless. One that is missing may yet be reached at a higher
     * cost.
     *
     * <pre>{@code
     * Graph<Integer> moves = (n, next) -> List.of(n + 1, n * 3).forEach(next);
     * Map<Integer, Long> near = search.from(1).bfs(moves).costsWithin(2); // {1=0, 2=1, 3=1, 6=2, 4=2, 9=2}
     * }</pre>
     *
     * @param limit the highest cost that is included
     * @throws IllegalArgumentException if it is negative
     */
    public Map<S, Long> costsWithin(long limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("A limit on the cost cannot be negative, but is " + limit);
        }
        // An estimate would put off the states that lead away from its goal, though they are within the limit.
        return begin(null, null, Keep.STATES).costsWithin(limit);
    }

    /**
     * Returns all cheapest routes to the nearest goals, or nothing if none can be reached. A route ends at the first
     * goal on it. This keeps the edges as well as the states, and never lists the routes one by one.
     *
     * <pre>{@code
     * Graph<Integer> stairs = (n, next) -> Stream.of(n + 1, n + 2).filter(to -> to <= 4).forEach(next);
     * BestRoutes<Integer> best = search.from(0).bfs(stairs).bestRoutesTo(n -> n == 3).orElseThrow();
     * BigInteger routes = best.count(); // 2
     * }</pre>
     */
    public Optional<BestRoutes<S>> bestRoutesTo(Predicate<? super S> goal) {
        ObjectSearch.AllBest<S> best = new ObjectSearch<>(
                        newProgress(),
                        starts,
                        steps,
                        edges,
                        estimate,
                        Objects.requireNonNull(goal),
                        Keep.ALL_BEST_ROUTES)
                .allBestRoutes();
        return best == null
                ? Optional.empty()
                : Optional.of(new BestRoutes<>(best.cost(), best.states(), best.count()));
    }

    private RouteQuestions<S> towards(Predicate<? super S> goal, Keep keep) {
        return begin(estimate, Objects.requireNonNull(goal), keep);
    }

    @SuppressWarnings("unchecked") // The states of a grid's steps are points.
    private RouteQuestions<S> begin(
            @Nullable ToLongFunction<? super S> guide, @Nullable Predicate<? super S> goal, Keep keep) {
        if (steps instanceof GridSteps grid && GridSearch.serves(starts, grid)) {
            return (RouteQuestions<S>) new GridSearch(total, (List<Point>) starts, grid, (Predicate<Point>) goal);
        }
        return new ObjectSearch<>(newProgress(), starts, steps, edges, guide, goal, keep);
    }

    private Progress newProgress() {
        return new Progress(total, ShortestRouteSearch.methodName(edges != null, estimate != null));
    }
}
