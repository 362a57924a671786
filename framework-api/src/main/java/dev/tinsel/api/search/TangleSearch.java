package dev.tinsel.api.search;

import java.util.Arrays;

/**
 * Finds the longest way through one of the {@link Tangles} and out of it, depth first. Its nodes are numbered from 0.
 * Before each choice it asks its {@link Prospects} whether the route is worth going on with.
 */
final class TangleSearch {
    static final int NONE = -1;

    /** The edges of a way, and its steps, those after its exit included. */
    record Way(int[] edges, int steps) {}

    /** Is told of each node that a route comes to. */
    interface Visitor {
        void visit(int node, int steps);
    }

    private final Adjacency edges;
    private final int[] lengths;
    private final int[] afterExit;

    private final boolean[] visited;
    private final Prospects prospects;

    /** Takes each edge's length, and for each node the most steps that follow if a route leaves there, or NONE. */
    TangleSearch(Adjacency edges, int[] lengths, int[] afterExit) {
        this.edges = edges;
        this.lengths = lengths;
        this.afterExit = afterExit;
        visited = new boolean[edges.nodes()];
        prospects = new Prospects(edges, lengths, afterExit);
    }

    Way longestFrom(int entry, Visitor visitor) {
        prospects.forget();
        int[] path = new int[edges.nodes()];
        int[] bestPath = new int[edges.nodes()];
        int depth = 0;
        int bestDepth = 0;
        // So many edges are still the same in both paths, and need not be copied again.
        int shared = 0;
        int steps = 0;
        int best = NONE;
        int at = entry;
        while (true) {
            int edge;
            if (visited[at]) {
                edge = openEdge(at, path[depth] + 1);
            } else {
                visited[at] = true;
                visitor.visit(at, steps);
                if (afterExit[at] != NONE && steps + afterExit[at] > best) {
                    best = steps + afterExit[at];
                    System.arraycopy(path, shared, bestPath, shared, depth - shared);
                    bestDepth = depth;
                    shared = depth;
                }
                edge = openEdge(at, edges.first(at));
                if (edge != NONE && openEdge(at, edge + 1) != NONE && !prospects.mayBeat(best, steps, at, visited)) {
                    edge = NONE;
                }
            }
            if (edge != NONE) {
                path[depth++] = edge;
                steps += lengths[edge];
                at = edges.target(edge);
                continue;
            }
            visited[at] = false;
            if (depth == 0) {
                return new Way(Arrays.copyOf(bestPath, bestDepth), best);
            }
            shared = Math.min(shared, --depth);
            steps -= lengths[path[depth]];
            at = depth == 0 ? entry : edges.target(path[depth - 1]);
        }
    }

    /** Returns a node's first edge, from some edge on, that leads to a node not yet visited. */
    private int openEdge(int node, int from) {
        for (int edge = from; edge < edges.end(node); edge++) {
            if (!visited[edges.target(edge)]) {
                return edge;
            }
        }
        return NONE;
    }
}
