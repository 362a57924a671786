package dev.tinsel.api.internal.graph;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Weakly connected components, by union-find. A set's root is its lowest id, so it is met before the set's other
 * states.
 */
public final class ConnectedComponents {
    private ConnectedComponents() {}

    /** Returns the components, in the order of their lowest ids. */
    public static <S> List<Set<S>> of(ReachableGraph<S> graph) {
        AdjacencyList steps = graph.steps;
        int[] parents = new int[graph.size()];
        for (int id = 0; id < parents.length; id++) {
            parents[id] = id;
        }
        for (int id = 0; id < parents.length; id++) {
            for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                int one = root(parents, id);
                int other = root(parents, steps.target(edge));
                parents[Math.max(one, other)] = Math.min(one, other);
            }
        }
        List<Set<S>> sets = new ArrayList<>();
        int[] setOfRoot = new int[parents.length];
        for (int id = 0; id < parents.length; id++) {
            int root = root(parents, id);
            if (root == id) {
                setOfRoot[root] = sets.size();
                sets.add(new LinkedHashSet<>());
            }
            sets.get(setOfRoot[root]).add(graph.state(id));
        }
        graph.progress.end("components", sets.size(), "sets");
        return sets;
    }

    /** Finds the root of a set, with path halving. */
    private static int root(int[] parents, int id) {
        int at = id;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
