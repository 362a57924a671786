package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.PagedList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The order of breadth-first search, where each step costs 1. States are numbered as they are found, so the queue is
 * just a counter that runs through the ids, and the states of one depth have consecutive ids.
 */
final class BreadthFirstOrder implements ExpansionOrder {
    private final PagedList.@Nullable OfInt parents;
    /** The first id of each depth, up to the one that is being found. */
    private int[] firstOfDepth = new int[Capacity.FIRST];

    private int nextDepth;
    private int found;
    private int current = NONE;

    BreadthFirstOrder(boolean keepsParents) {
        parents = keepsParents ? new PagedList.OfInt() : null;
    }

    @Override
    public boolean reach(int id, long cost, ShortestRouteSearch<?> search) {
        return reachFrom(current, id);
    }

    /** Takes a step from a state of the current depth. Tells whether it leads to a new state. */
    boolean reachFrom(int parent, int id) {
        if (id < found) {
            return false;
        }
        if (parents != null) {
            parents.add(parent);
        }
        found++;
        return true;
    }

    /** Tells whether the current state is the last of its depth. */
    boolean endsDepth() {
        return current + 1 == firstOfDepth[nextDepth];
    }

    @Override
    public int next(long mostCost) {
        if (current + 1 == found) {
            return NONE;
        }
        if (endsDepth()) {
            if (nextDepth > mostCost) {
                return NONE;
            }
            if (++nextDepth == firstOfDepth.length) {
                firstOfDepth = Arrays.copyOf(firstOfDepth, Capacity.grown(nextDepth));
            }
            firstOfDepth[nextDepth] = found;
        }
        return ++current;
    }

    @Override
    public int current() {
        return current;
    }

    @Override
    public int found() {
        return found;
    }

    @Override
    public long cost(int id) {
        if (id >= firstOfDepth[nextDepth]) {
            return nextDepth;
        }
        int depth = Arrays.binarySearch(firstOfDepth, 0, nextDepth, id);
        return depth >= 0 ? depth : -depth - 2;
    }

    @Override
    public long[] finalCosts() {
        long[] costs = new long[found];
        int depth = 0;
        for (int id = 0; id < found; id++) {
            depth += id == firstOfDepth[depth + 1] ? 1 : 0;
            costs[id] = depth;
        }
        return costs;
    }

    @Override
    public int parent(int id) {
        return parents == null ? NONE : parents.get(id);
    }
}
