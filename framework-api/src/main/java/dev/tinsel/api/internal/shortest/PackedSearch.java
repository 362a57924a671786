package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.numbering.PackedNumbering;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.search.PackedGraph;
import dev.tinsel.api.search.PackedWeightedGraph;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The counterpart of {@link ObjectSearch} for states that are {@code long}s. It boxes none of them. */
public final class PackedSearch extends ShortestRouteSearch<Long> implements LongConsumer, PackedWeightedGraph.Edges {
    private final PackedNumbering ids;
    private final @Nullable PackedGraph steps;
    private final @Nullable PackedWeightedGraph edges;
    private final @Nullable LongUnaryOperator estimate;
    private final LongPredicate goal;
    private final @Nullable StepBatch batch;

    /**
     * Queues the starts.
     *
     * @param limit the bound that all states lie below, or {@link PackedNumbering#SPARSE}
     * @param steps the graph of a breadth-first search, or else null
     * @param edges the graph of Dijkstra's algorithm or A*, or else null
     * @param estimate the heuristic of A*, or else null
     * @param keepsRoutes whether the route will be asked for, and not only its cost
     */
    public PackedSearch(
            Progress progress,
            long[] starts,
            int limit,
            @Nullable PackedGraph steps,
            @Nullable PackedWeightedGraph edges,
            @Nullable LongUnaryOperator estimate,
            LongPredicate goal,
            boolean keepsRoutes) {
        super(
                progress,
                ExpansionOrder.of(
                        edges != null,
                        progress.expectedStates(),
                        keepsRoutes || progress.observed() || isBatched(steps, limit)));
        this.ids = new PackedNumbering(limit);
        this.steps = steps;
        this.edges = edges;
        this.estimate = estimate;
        this.goal = goal;
        batch = isBatched(steps, limit) ? new StepBatch(ids, (BreadthFirstOrder) order) : null;
        for (long start : starts) {
            reach(ids.idOf(start), 0);
        }
    }

    /** A {@link StepBatch} serves a breadth-first search whose states are hashed. */
    private static boolean isBatched(@Nullable PackedGraph steps, int limit) {
        return steps != null && limit == PackedNumbering.SPARSE;
    }

    @Override
    public void accept(long state) {
        accept(state, 1);
    }

    @Override
    public void accept(long state, long cost) {
        threadGuard.check(this);
        if (batch != null) {
            batch.add(state);
        } else {
            reach(ids.idOf(state), cost);
        }
    }

    @Override
    Long state(int id) {
        return ids.state(id);
    }

    @Override
    void expand(int id) {
        if (edges != null) {
            edges.successors(ids.state(id), this);
        } else if (batch != null) {
            batch.expand(id, Objects.requireNonNull(steps), this);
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
