package dev.tinsel.api.internal.longest;

import dev.tinsel.api.internal.graph.AdjacencyList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** Kosaraju's algorithm for strongly connected components: the largest sets of nodes that can all reach each other. */
final class StronglyConnected {
    private StronglyConnected() {}

    /**
     * Returns the components, each after all that it leads to.
     *
     * @param included the nodes to split; no edge may join one of them to one that is left out
     */
    static List<int[]> of(AdjacencyList edges, IntPredicate included) {
        int[] finished = finishingOrder(edges, included);
        AdjacencyList backwards = edges.reversed();
        boolean[] taken = new boolean[edges.nodes()];
        int[] members = new int[finished.length];
        List<int[]> components = new ArrayList<>();
        for (int i = finished.length - 1; i >= 0; i--) {
            if (taken[finished[i]]) {
                continue;
            }
            taken[finished[i]] = true;
            members[0] = finished[i];
            int size = 1;
            for (int next = 0; next < size; next++) {
                for (int edge = backwards.first(members[next]); edge < backwards.end(members[next]); edge++) {
                    if (!taken[backwards.target(edge)]) {
                        taken[backwards.target(edge)] = true;
                        members[size++] = backwards.target(edge);
                    }
                }
            }
            components.add(Arrays.copyOf(members, size));
        }
        Collections.reverse(components);
        return components;
    }

    /** Returns the nodes in the post-order of a depth-first search. */
    private static int[] finishingOrder(AdjacencyList edges, IntPredicate included) {
        int[] finished = new int[edges.nodes()];
        int count = 0;
        boolean[] seen = new boolean[edges.nodes()];
        int[] edgesTried = new int[edges.nodes()];
        int[] path = new int[edges.nodes()];
        for (int root = 0; root < edges.nodes(); root++) {
            if (seen[root] || !included.test(root)) {
                continue;
            }
            seen[root] = true;
            path[0] = root;
            for (int depth = 0; depth >= 0; ) {
                int node = path[depth];
                int edge = edges.first(node) + edgesTried[node]++;
                if (edge == edges.end(node)) {
                    finished[count++] = node;
                    depth--;
                } else if (!seen[edges.target(edge)]) {
                    seen[edges.target(edge)] = true;
                    path[++depth] = edges.target(edge);
                }
            }
        }
        return Arrays.copyOf(finished, count);
    }
}
