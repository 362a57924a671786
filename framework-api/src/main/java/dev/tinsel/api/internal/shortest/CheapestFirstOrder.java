package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The order of Dijkstra's algorithm, which is that of A* if there is an estimate. A state that is reached more cheaply
 * is queued again, and its old entry is skipped when it comes up (lazy deletion).
 */
final class CheapestFirstOrder implements ExpansionOrder {
    private final RadixHeap queue = new RadixHeap();
    /** By id. While a state waits in the queue its cost is stored inverted, and so negative, which saves an array. */
    private long[] costs;

    private int @Nullable [] parents;
    private int found;
    private int current = NONE;
    private long currentCost;

    /** Starts with room for a number of states. */
    CheapestFirstOrder(int room, boolean keepsParents) {
        costs = new long[room];
        parents = keepsParents ? new int[room] : null;
    }

    @Override
    public boolean reach(int id, long cost, ShortestRouteSearch<?> search) {
        long total = Costs.plusStep(currentCost, cost);
        if (id == found) {
            if (found == costs.length) {
                grow();
            }
            found++;
        } else if (total >= cost(id)) {
            return false;
        }
        costs[id] = ~total;
        if (parents != null) {
            parents[id] = current;
        }
        queue.add(Costs.plusEstimate(total, search.estimate(id)), id);
        return true;
    }

    private void grow() {
        costs = Arrays.copyOf(costs, Capacity.grown(found));
        parents = parents == null ? null : Arrays.copyOf(parents, costs.length);
    }

    @Override
    public int next(long mostCost) {
        while (!queue.isEmpty()) {
            int id = queue.removeLeast();
            if (queue.removedKey() > mostCost) {
                break;
            }
            if (costs[id] < 0) {
                current = id;
                currentCost = ~costs[id];
                costs[id] = currentCost;
                return id;
            }
        }
        return NONE;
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
        long stored = costs[id];
        return stored ^ (stored >> (Long.SIZE - 1));
    }

    @Override
    public long[] finalCosts() {
        return costs;
    }

    @Override
    public int parent(int id) {
        return parents == null ? NONE : parents[id];
    }
}
