package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.numbering.Numbering;
import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.search.Graph;
import dev.tinsel.api.search.WeightedGraph;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers one question about the shortest routes between states that are objects. It is the {@code next} that the
 * user's graph is given.
 *
 * @param <S> the state
 */
public final class ObjectSearch<S> extends ShortestRouteSearch<S>
        implements RouteQuestions<S>, Consumer<S>, ObjLongConsumer<S> {
    /**
     * All cheapest routes to the nearest goals.
     *
     * @param cost the cost of each
     * @param states the states on any of them
     * @param count their number, or null if a loop of cost 0 makes it infinite
     * @param <S> the state
     */
    public record AllBest<S>(
            long cost, Set<S> states, @Nullable BigInteger count) {}

    /** What is kept of a search that has expanded all states. The costs are by id. */
    private record Found<S>(Numbering<S> ids, long[] costs) implements FoundStates<S> {
        @Override
        public int size() {
            return ids.size();
        }

        @Override
        public S state(int id) {
            return ids.state(id);
        }

        @Override
        public long cost(int id) {
            return costs[id];
        }

        @Override
        public int find(Object state) {
            return ids.find(state);
        }
    }

    private final Numbering<S> ids;
    private final @Nullable Graph<S> steps;
    private final @Nullable WeightedGraph<S> edges;
    private final @Nullable ToLongFunction<? super S> estimate;
    private final @Nullable Predicate<? super S> goal;
    private final @Nullable Predecessors predecessors;
    /** Whether a state may be dropped once it is expanded, which saves memory. */
    private final boolean forgets;

    /**
     * Queues the starts.
     *
     * @param steps the graph of a breadth-first search, or else null
     * @param edges the graph of Dijkstra's algorithm or A*, or else null
     * @param estimate the heuristic of A*, or else null
     * @param goal null if no state is one
     */
    public ObjectSearch(
            Progress progress,
            List<S> starts,
            @Nullable Graph<S> steps,
            @Nullable WeightedGraph<S> edges,
            @Nullable ToLongFunction<? super S> estimate,
            @Nullable Predicate<? super S> goal,
            Keep keep) {
        super(
                progress,
                ExpansionOrder.of(
                        edges != null, progress.expectedStates(), progress.observed() || keep == Keep.ROUTES));
        ids = new Numbering<>(progress.expectedStates());
        this.steps = steps;
        this.edges = edges;
        this.estimate = estimate;
        this.goal = goal;
        predecessors = keep == Keep.ALL_BEST_ROUTES ? new Predecessors() : null;
        // A* may expand a state again, and an observer is shown the route: both need the old states.
        forgets = keep == Keep.COSTS && estimate == null && !progress.observed();
        for (S start : starts) {
            reach(ids.idOf(start), 0);
        }
    }

    @Override
    public Set<S> states() {
        return expandAll("states").toStates();
    }

    @Override
    public Map<S, Long> costs() {
        return expandAll("costs");
    }

    @Override
    public Map<S, Long> costsWithin(long limit) {
        nextGoal(limit);
        Map<S, Long> within = new LinkedHashMap<>();
        for (int id = 0; id < ids.size(); id++) {
            long cost = order.cost(id);
            if (cost <= limit) {
                within.put(ids.state(id), cost);
            }
        }
        progress.end("costsWithin", new Finding.StatesWithin(within.size(), limit));
        return within;
    }

    @Override
    public @Nullable FoundRoute<S> routeToLeastGoal(Comparator<? super S> ties) {
        Set<Integer> goals = nearestGoals();
        FoundRoute<S> route =
                goals.isEmpty() ? null : routeTo(Collections.min(goals, Comparator.comparing(ids::state, ties)));
        progress.endWithRoute("routeTo", route);
        return route;
    }

    /** Returns null if no goal can be reached. This needs {@link Keep#ALL_BEST_ROUTES}. */
    public @Nullable AllBest<S> allBestRoutes() {
        int startCount = ids.size();
        Set<Integer> goals = nearestGoals();
        if (goals.isEmpty()) {
            progress.endWithRoute("bestRoutesTo", null);
            return null;
        }
        int first = goals.iterator().next();
        progress.endWithRoute("bestRoutesTo", progress.observed() ? routeTo(first) : null);
        Map<Integer, Set<Integer>> before = Objects.requireNonNull(predecessors).leadingTo(goals, order);
        Set<S> states = new LinkedHashSet<>();
        before.keySet().forEach(id -> states.add(ids.state(id)));
        return new AllBest<>(order.cost(first), states, Predecessors.countRoutes(before, goals, startCount));
    }

    /** Returns all goals of the least cost, in the order in which they were met. */
    private Set<Integer> nearestGoals() {
        Set<Integer> goals = new LinkedHashSet<>();
        int first = nextGoal(Long.MAX_VALUE);
        for (int id = first; id != ExpansionOrder.NONE; id = nextGoal(order.cost(first))) {
            goals.add(id);
        }
        return goals;
    }

    private CostMap<S> expandAll(String question) {
        nextGoal(Long.MAX_VALUE);
        progress.end(question, new Finding.AllStates(ids.size()));
        return new CostMap<>(new Found<>(ids, order.finalCosts()));
    }

    @Override
    public void accept(S state) {
        accept(state, 1);
    }

    @Override
    public void accept(S state, long cost) {
        threadGuard.check(this);
        int id = ids.idOf(state);
        reach(id, cost);
        if (predecessors != null) {
            predecessors.offer(order, id, cost);
        }
    }

    @Override
    S state(int id) {
        return ids.state(id);
    }

    @Override
    void expand(int id) {
        S state = ids.state(id);
        if (forgets) {
            ids.forget(id);
        }
        if (edges != null) {
            edges.successors(state, this);
        } else {
            Objects.requireNonNull(steps).successors(state, this);
        }
    }

    @Override
    boolean isGoal(int id) {
        return goal != null && goal.test(ids.state(id));
    }

    @Override
    long estimate(int id) {
        return estimate == null ? 0 : estimate.applyAsLong(ids.state(id));
    }
}
