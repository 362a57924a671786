package dev.tinsel.api.search;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A search over packed states that waits for its question, as {@link Routes} does. */
public final class PackedRoutes {
    private final Search search;
    private final long[] starts;
    private final int limit;
    private final @Nullable PackedGraph steps;
    private final @Nullable PackedWeightedGraph edges;
    private final @Nullable LongUnaryOperator estimate;

    /** Takes one kind of graph, and null for the other. */
    PackedRoutes(
            Search search,
            long[] starts,
            int limit,
            @Nullable PackedGraph steps,
            @Nullable PackedWeightedGraph edges,
            @Nullable LongUnaryOperator estimate) {
        this.search = search;
        this.starts = starts;
        this.limit = limit;
        this.steps = steps;
        this.edges = edges;
        this.estimate = estimate;
    }

    /** Returns the least cost of reaching a goal, or nothing if none can be reached. */
    public OptionalLong costTo(LongPredicate goal) {
        return new Run(begin(), false, goal).costToGoal();
    }

    /** Returns a cheapest route to a goal, or nothing if none can be reached. */
    public Optional<Route<Long>> routeTo(LongPredicate goal) {
        return new Run(begin(), true, goal).routeToGoal();
    }

    private Tally begin() {
        return new Tally(search, Order.method(edges != null, estimate != null));
    }

    private final class Run extends Exploration<Long> implements LongConsumer, PackedWeightedGraph.Edges {
        private final PackedNumbering ids = new PackedNumbering(limit);
        private final LongPredicate goal;

        Run(Tally tally, boolean keepsRoutes, LongPredicate goal) {
            super(tally, Order.of(edges != null, keepsRoutes || tally.watched()));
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
            if (edges != null) {
                edges.successors(ids.state(id), this);
            } else {
                Objects.requireNonNull(steps).successors(ids.state(id), this);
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
