package dev.tinsel.api.search;

import java.util.Arrays;

/** Dijkstra's order, which is A* once there is an estimate. A state may be queued again; the old entry is skipped. */
final class CheapestFirst implements Order {
    private final Heap heap = new Heap();
    private long[] costs = new long[64];
    private int[] parents = new int[64];
    private boolean[] waiting = new boolean[64];
    private int found;
    private int current = NONE;
    private long currentCost;

    @Override
    public boolean reach(int id, long cost, Exploration<?> exploration) {
        long total = Costs.plusStep(currentCost, cost);
        if (id == found) {
            makeRoom();
        } else if (total >= costs[id]) {
            return false;
        }
        costs[id] = total;
        parents[id] = current;
        waiting[id] = true;
        heap.add(Costs.plusEstimate(total, exploration.estimate(id)), id);
        return true;
    }

    private void makeRoom() {
        if (found == costs.length) {
            costs = Arrays.copyOf(costs, Capacity.doubled(found));
            parents = Arrays.copyOf(parents, costs.length);
            waiting = Arrays.copyOf(waiting, costs.length);
        }
        found++;
    }

    @Override
    public int next(long mostCost) {
        for (int id = heap.removeLeast(mostCost); id != NONE; id = heap.removeLeast(mostCost)) {
            if (waiting[id]) {
                waiting[id] = false;
                current = id;
                currentCost = costs[id];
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
    public long cost(int id) {
        return costs[id];
    }

    @Override
    public int parent(int id) {
        return parents[id];
    }
}
