package dev.tinsel.api.search;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A search that waits for its question. Each question searches afresh and goes no further than it must; among endless
 * states without a goal, it runs until it is cancelled.
 *
 * @param <S> the state
 */
public final class Routes<S> {
    private final Search search;
    private final List<S> starts;
    private final BiConsumer<S, Sink<S>> graph;
    private final Supplier<Order> method;
    private final @Nullable ToLongFunction<? super S> estimate;

    /** Takes successors from either kind of graph. */
    interface Sink<S> extends Consumer<S>, ObjLongConsumer<S> {}

    Routes(
            Search search,
            List<S> starts,
            BiConsumer<S, Sink<S>> graph,
            Supplier<Order> method,
            @Nullable ToLongFunction<? super S> estimate) {
        this.search = search;
        this.starts = starts;
        this.graph = graph;
        this.method = method;
        this.estimate = estimate;
    }

    /** Returns the least cost of reaching a goal, or nothing if none can be reached. */
    public OptionalLong costTo(Predicate<? super S> goal) {
        return new Run(goal, null).costToGoal();
    }

    /** Returns a cheapest route to a goal, or nothing if none can be reached. */
    public Optional<Route<S>> routeTo(Predicate<? super S> goal) {
        Run run = new Run(goal, null);
        return run.routeToGoal(run.ids::state);
    }

    /** Returns the least cost of every reachable state, in a new map, in the order in which they were found. */
    public Map<S, Long> costs() {
        Run run = new Run(state -> false, null);
        run.nextGoal(Long.MAX_VALUE);
        Map<S, Long> costs = new LinkedHashMap<>();
        for (int id = 0; id < run.ids.size(); id++) {
            costs.put(run.ids.state(id), run.order.cost(id));
        }
        return costs;
    }

    /**
     * Returns all cheapest routes to the nearest goals, or nothing if none can be reached. A route ends at the first
     * goal on it. This keeps the edges as well as the states, and never lists the routes one by one.
     */
    public Optional<BestRoutes<S>> bestRoutesTo(Predicate<? super S> goal) {
        Predecessors predecessors = new Predecessors();
        Run run = new Run(goal, predecessors);
        int startCount = run.ids.size();
        int first = run.nextGoal(Long.MAX_VALUE);
        if (first == Order.NONE) {
            return Optional.empty();
        }
        long cost = run.order.cost(first);
        Set<Integer> goals = new HashSet<>();
        for (int id = first; id != Order.NONE; id = run.nextGoal(cost)) {
            goals.add(id);
        }
        Map<Integer, Set<Integer>> steps = predecessors.leadingTo(goals, run.order);
        Set<S> states = new LinkedHashSet<>();
        steps.keySet().forEach(id -> states.add(run.ids.state(id)));
        return Optional.of(new BestRoutes<>(cost, states, Predecessors.countRoutes(steps, goals, startCount)));
    }

    private final class Run extends Exploration implements Sink<S> {
        private final ObjectNumbering<S> ids = new ObjectNumbering<>();
        private final Predicate<? super S> goal;
        private final @Nullable Predecessors predecessors;

        Run(Predicate<? super S> goal, @Nullable Predecessors predecessors) {
            super(search, method.get());
            this.goal = goal;
            this.predecessors = predecessors;
            for (S start : starts) {
                reach(ids.idOf(start), 0);
            }
        }

        @Override
        public void accept(S state) {
            accept(state, 1);
        }

        @Override
        public void accept(S state, long cost) {
            int id = ids.idOf(state);
            reach(id, cost);
            if (predecessors != null) {
                predecessors.offer(order, id, cost);
            }
        }

        @Override
        void expand(int id) {
            graph.accept(ids.state(id), this);
        }

        @Override
        boolean isGoal(int id) {
            return goal.test(ids.state(id));
        }

        @Override
        long estimate(int id) {
            return estimate == null ? 0 : estimate.applyAsLong(ids.state(id));
        }
    }
}
