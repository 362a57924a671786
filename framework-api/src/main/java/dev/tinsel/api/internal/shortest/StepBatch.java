package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.numbering.PackedNumbering;
import dev.tinsel.api.internal.support.Bits;
import dev.tinsel.api.search.PackedGraph;
import java.util.function.LongConsumer;

/**
 * Holds back the steps of a packed breadth-first search, to look up many states at once. A lookup in a large hash table
 * mostly waits for memory, and the waits of a batch overlap. A step straight back to the parent, a third of all steps in
 * many puzzles, needs no lookup and is dropped.
 *
 * <p>The states get the ids that they would get one by one. None is expanded before the next depth, so the search does
 * not miss them until then.
 */
final class StepBatch {
    private static final int SIZE = 64;

    private final PackedNumbering ids;
    private final BreadthFirstOrder order;
    private final long[] states = new long[SIZE];
    private final int[] parents = new int[SIZE];
    private int size;
    private int current;
    /** The parent of the current state. */
    private long cameFrom;

    /** @param order one that keeps parents */
    StepBatch(PackedNumbering ids, BreadthFirstOrder order) {
        this.ids = ids;
        this.order = order;
    }

    /** Expands a state, with a graph whose {@code next} calls {@link #add}. */
    void expand(int id, PackedGraph graph, LongConsumer next) {
        int parent = order.parent(id);
        current = id;
        cameFrom = ids.state(parent == ExpansionOrder.NONE ? id : parent);
        graph.successors(ids.state(id), next);
        if (size > SIZE / 2 || order.endsDepth()) {
            takeSteps();
        }
    }

    void add(long state) {
        int index = size;
        states[index] = state;
        parents[index] = current;
        size = index + Bits.oneIfDifferent(state, cameFrom);
        if (size == SIZE) {
            takeSteps();
        }
    }

    private void takeSteps() {
        ids.prefetch(states, size);
        for (int i = 0; i < size; i++) {
            order.reachFrom(parents[i], ids.idOf(states[i]));
        }
        size = 0;
    }
}
