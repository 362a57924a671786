package dev.tinsel.api.internal.graph;

import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;

/**
 * A directed graph of numbered nodes, in compressed sparse row form. Edges are numbered too: a node's run from {@link
 * #first} up to its {@link #end}. It is built one node at a time, with {@link #add} and {@link #endNode}.
 */
public final class AdjacencyList {
    private int[] firsts = new int[64];
    private int[] targets = new int[64];
    private int nodes;
    private int edges;

    /** Adds an edge to the node that is being listed. */
    public void add(int target) {
        if (edges == targets.length) {
            targets = Arrays.copyOf(targets, Capacity.doubled(edges));
        }
        targets[edges++] = target;
    }

    /** Ends the list of one node's edges, and begins the next node's. */
    public void endNode() {
        if (++nodes == firsts.length) {
            firsts = Arrays.copyOf(firsts, Capacity.doubled(nodes));
        }
        firsts[nodes] = edges;
    }

    /** Returns the number of nodes whose lists are complete. */
    public int nodes() {
        return nodes;
    }

    /** Returns the number of edges. */
    public int edges() {
        return edges;
    }

    /** Returns the number of a node's first edge. */
    public int first(int node) {
        return firsts[node];
    }

    /** Returns the number after that of a node's last edge. */
    public int end(int node) {
        return firsts[node + 1];
    }

    /** Returns the node that an edge leads to. */
    public int target(int edge) {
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
    public AdjacencyList reversed() {
        AdjacencyList reversed = new AdjacencyList();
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
