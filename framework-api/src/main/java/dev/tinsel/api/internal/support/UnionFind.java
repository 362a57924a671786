package dev.tinsel.api.internal.support;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Union-find on the ids from 0 up to a size, with path halving. The root of a set is its lowest id. */
public final class UnionFind {
    private final int[] parents;

    /** Puts each id in a set of its own. */
    public UnionFind(int size) {
        parents = new int[size];
        for (int id = 0; id < size; id++) {
            parents[id] = id;
        }
    }

    /** Joins the sets of two ids, and tells whether they were apart. */
    public boolean union(int one, int other) {
        int oneRoot = root(one);
        int otherRoot = root(other);
        parents[Math.max(oneRoot, otherRoot)] = Math.min(oneRoot, otherRoot);
        return oneRoot != otherRoot;
    }

    /**
     * Returns the sets, in the order of their lowest ids.
     *
     * @param itemOf gives the object that stands in a set for an id
     */
    public <T> List<Set<T>> sets(IntFunction<T> itemOf) {
        List<Set<T>> sets = new ArrayList<>();
        int[] setOfRoot = new int[parents.length];
        for (int id = 0; id < parents.length; id++) {
            int root = root(id);
            if (root == id) {
                setOfRoot[root] = sets.size();
                sets.add(new LinkedHashSet<>());
            }
            sets.get(setOfRoot[root]).add(itemOf.apply(id));
        }
        return sets;
    }

    private int root(int id) {
        int at = id;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
