package dev.tinsel.api.search;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search over packed states that waits for its question, as {@link Routes} does. */
public final class PackedRoutes {
    private final Search search;
    private final long[] starts;
    private final int limit;
    private final Expansion graph;
    private final Supplier<Order> method;
    private final @Nullable LongUnaryOperator estimate;

    /** Takes successors from either kind of graph. */
    interface Sink extends LongConsumer, PackedWeightedGraph.Edges {}

    /** Either kind of graph. */
    interface Expansion {
        void successors(long state, Sink next);
    }

    PackedRoutes(
            Search search,
            long[] starts,
            int limit,
            Expansion graph,
            Supplier<Order> method,
            @Nullable LongUnaryOperator estimate) {
        this.search = search;
        this.starts = starts;
        this.limit = limit;
        this.graph = graph;
        this.method = method;
        this.estimate = estimate;
    }

    /** Returns the least cost of reaching a goal, or nothing if none can be reached. */
    public OptionalLong costTo(LongPredicate goal) {
        return new Run(method.get(), goal).costToGoal();
    }

    /** Returns a cheapest route to a goal, or nothing if none can be reached. */
    public Optional<Route<Long>> routeTo(LongPredicate goal) {
        return new Run(method.get(), goal).routeToGoal();
    }

    private final class Run extends Exploration<Long> implements Sink {
        private final PackedNumbering ids = new PackedNumbering(limit);
        private final LongPredicate goal;

        Run(Order order, LongPredicate goal) {
            super(new Tally(search, order.method(estimate != null)), order);
            this.goal = goal;
            for (long start : starts) {
                reach(ids.idOf(start), 0);
            }
        }

        @Override
        public void accept(long state) {
            accept(state, 1);
        }

        @Override
        public void accept(long state, long cost) {
            oneThread.check(this);
            reach(ids.idOf(state), cost);
        }

        @Override
        Long state(int id) {
            return ids.state(id);
        }

        @Override
        void expand(int id) {
            graph.successors(ids.state(id), this);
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
