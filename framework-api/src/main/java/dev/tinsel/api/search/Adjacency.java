package dev.tinsel.api.search;

import java.util.Arrays;

/** Edges between numbered nodes, in two arrays. A node's edges run from {@link #first} up to its {@link #end}. */
final class Adjacency {
    private int[] firsts = new int[64];
    private int[] targets = new int[64];
    private int nodes;
    private int edges;

    /** Adds an edge to the node that is being listed. */
    void add(int target) {
        if (edges == targets.length) {
            targets = Arrays.copyOf(targets, Capacity.doubled(edges));
        }
        targets[edges++] = target;
    }

    /** Ends the list of one node's edges, and begins the next node's. */
    void endNode() {
        if (++nodes == firsts.length) {
            firsts = Arrays.copyOf(firsts, Capacity.doubled(nodes));
        }
        firsts[nodes] = edges;
    }

    int nodes() {
        return nodes;
    }

    int edges() {
        return edges;
    }

    int first(int node) {
        return firsts[node];
    }

    int end(int node) {
        return firsts[node + 1];
    }

    int target(int edge) {
        return targets[edge];
    }

    /** Returns how many edges lead to each node. */
    int[] inDegrees() {
        int[] degrees = new int[nodes];
        for (int edge = 0; edge < edges; edge++) {
            degrees[targets[edge]]++;
        }
        return degrees;
    }

    /** Returns the same nodes with every edge turned round. */
    Adjacency reversed() {
        Adjacency reversed = new Adjacency();
        reversed.nodes = nodes;
        reversed.edges = edges;
        reversed.firsts = new int[nodes + 1];
        reversed.targets = new int[edges];
        int[] unfilled = inDegrees();
        for (int node = 0; node < nodes; node++) {
            reversed.firsts[node + 1] = reversed.firsts[node] + unfilled[node];
        }
        for (int node = 0; node < nodes; node++) {
            for (int edge = first(node); edge < end(node); edge++) {
                reversed.targets[reversed.end(targets[edge]) - unfilled[targets[edge]]--] = node;
            }
        }
        return reversed;
    }
}
