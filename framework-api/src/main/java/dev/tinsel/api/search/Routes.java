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
        return new Run(method.get(), goal, null).costToGoal();
    }

    /** Returns a cheapest route to a goal, or nothing if none can be reached. */
    public Optional<Route<S>> routeTo(Predicate<? super S> goal) {
        return new Run(method.get(), goal, null).routeToGoal();
    }

    /** Returns every reachable state, the starts included, in a new set, in the order in which they were found. */
    public Set<S> states() {
        Run run = exploreAll("states");
        Set<S> states = new LinkedHashSet<>();
        for (int id = 0; id < run.ids.size(); id++) {
            states.add(run.state(id));
        }
        return states;
    }

    /** Returns the least cost of every reachable state, in a new map, in the order in which they were found. */
    public Map<S, Long> costs() {
        Run run = exploreAll("costs");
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
        Run run = new Run(method.get(), goal, predecessors);
        int startCount = run.ids.size();
        int first = run.nextGoal(Long.MAX_VALUE);
        if (first == Order.NONE) {
            run.tally.end("bestRoutesTo", null);
            return Optional.empty();
        }
        long cost = run.order.cost(first);
        Set<Integer> goals = new HashSet<>();
        for (int id = first; id != Order.NONE; id = run.nextGoal(cost)) {
            goals.add(id);
        }
        run.tally.end("bestRoutesTo", run.tally.watched() ? run.routeTo(first) : null);
        Map<Integer, Set<Integer>> steps = predecessors.leadingTo(goals, run.order);
        Set<S> states = new LinkedHashSet<>();
        steps.keySet().forEach(id -> states.add(run.ids.state(id)));
        return Optional.of(new BestRoutes<>(cost, states, Predecessors.countRoutes(steps, goals, startCount)));
    }

    private Run exploreAll(String question) {
        Run run = new Run(method.get(), state -> false, null);
        run.nextGoal(Long.MAX_VALUE);
        run.tally.end(question, run.ids.size(), "states");
        return run;
    }

    private final class Run extends Exploration<S> implements Sink<S> {
        private final Numbering<S> ids = new Numbering<>();
        private final Predicate<? super S> goal;
        private final @Nullable Predecessors predecessors;

        Run(Order order, Predicate<? super S> goal, @Nullable Predecessors predecessors) {
            super(new Tally(search, order.method(estimate != null)), order);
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
            oneThread.check(this);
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
