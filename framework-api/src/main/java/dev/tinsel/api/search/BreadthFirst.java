package dev.tinsel.api.search;

import java.util.Arrays;

/** Steps of cost 1. States are numbered as they are found, so counting through the ids is the queue. */
final class BreadthFirst implements Order {
    private int[] parents = new int[64];
    private int[] depths = new int[64];
    private int found;
    private int current = NONE;
    private int nextDepth;

    @Override
    public String method(boolean estimated) {
        return "bfs";
    }

    @Override
    public boolean reach(int id, long cost, Exploration<?> exploration) {
        if (id < found) {
            return false;
        }
        if (id == parents.length) {
            parents = Arrays.copyOf(parents, Capacity.doubled(id));
            depths = Arrays.copyOf(depths, parents.length);
        }
        parents[id] = current;
        depths[id] = nextDepth;
        found++;
        return true;
    }

    @Override
    public int next(long mostCost) {
        if (current + 1 == found || depths[current + 1] > mostCost) {
            return NONE;
        }
        nextDepth = depths[++current] + 1;
        return current;
    }

    @Override
    public int current() {
        return current;
    }

    @Override
    public long cost(int id) {
        return depths[id];
    }

    @Override
    public int parent(int id) {
        return parents[id];
    }
}
