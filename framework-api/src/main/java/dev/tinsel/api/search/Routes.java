package dev.tinsel.api.search;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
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
    private final @Nullable Graph<S> steps;
    private final @Nullable WeightedGraph<S> edges;
    private final @Nullable ToLongFunction<? super S> estimate;

    /** Takes one kind of graph, and null for the other. */
    Routes(
            Search search,
            List<S> starts,
            @Nullable Graph<S> steps,
            @Nullable WeightedGraph<S> edges,
            @Nullable ToLongFunction<? super S> estimate) {
        this.search = search;
        this.starts = starts;
        this.steps = steps;
        this.edges = edges;
        this.estimate = estimate;
    }

    /** Returns the least cost of reaching a goal, or nothing if none can be reached. */
    public OptionalLong costTo(Predicate<? super S> goal) {
        return new Run(begin(), Keep.COSTS, goal).costToGoal();
    }

    /** Returns a cheapest route to a goal, or nothing if none can be reached. */
    public Optional<Route<S>> routeTo(Predicate<? super S> goal) {
        return new Run(begin(), Keep.ROUTES, goal).routeToGoal();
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
        Run run = new Run(begin(), Keep.ALL_BEST_ROUTES, goal);
        Predecessors predecessors = Objects.requireNonNull(run.predecessors);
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
        Map<Integer, Set<Integer>> before = predecessors.leadingTo(goals, run.order);
        Set<S> states = new LinkedHashSet<>();
        before.keySet().forEach(id -> states.add(run.ids.state(id)));
        return Optional.of(new BestRoutes<>(cost, states, Predecessors.countRoutes(before, goals, startCount)));
    }

    private Run exploreAll(String question) {
        Run run = new Run(begin(), Keep.STATES, state -> false);
        run.nextGoal(Long.MAX_VALUE);
        run.tally.end(question, run.ids.size(), "states");
        return run;
    }

    private Tally begin() {
        return new Tally(search, Order.method(edges != null, estimate != null));
    }

    /** What a question needs of the states that have been expanded.  */
    private enum Keep {
        COSTS,
        STATES,
        ROUTES,
        ALL_BEST_ROUTES
    }

    private final class Run extends Exploration<S> implements Consumer<S>, ObjLongConsumer<S> {
        private final Numbering<S> ids = new Numbering<>();
        private final Predicate<? super S> goal;
        private final @Nullable Predecessors predecessors;
        private final boolean forgets;

        Run(Tally tally, Keep keep, Predicate<? super S> goal) {
            super(tally, Order.of(edges != null, tally.watched() || keep == Keep.ROUTES));
            this.goal = goal;
            predecessors = keep == Keep.ALL_BEST_ROUTES ? new Predecessors() : null;
            // A* may come back to a state, and a watcher is shown the ways through them.
            forgets = keep == Keep.COSTS && estimate == null && !tally.watched();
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
            return goal.test(ids.state(id));
        }

        @Override
        long estimate(int id) {
            return estimate == null ? 0 : estimate.applyAsLong(ids.state(id));
        }
    }
}
