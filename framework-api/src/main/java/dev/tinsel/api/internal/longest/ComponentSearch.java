package dev.tinsel.api.internal.longest;

import dev.tinsel.api.internal.graph.AdjacencyList;
import dev.tinsel.api.internal.support.Progress;
import java.util.Arrays;

/**
 * Finds the longest route through one strongly connected component and out of it, by depth-first branch and bound.
 * Nodes are numbered from 0. Before each choice it asks its {@link PruningBound} whether the route can still be the
 * longest.
 */
final class ComponentSearch {
    static final int NONE = -1;

    /** A route: its edges within the component, and its steps, which include those after it leaves. */
    record Result(int[] edges, int steps) {}

    private final AdjacencyList edges;
    private final int[] lengths;
    private final int[] afterExit;

    private final boolean[] visited;
    private final PruningBound bound;

    /**
     * Prepares the search.
     *
     * @param lengths the number of steps of each edge
     * @param afterExit for each node, the most steps to a goal if a route leaves the component there, or {@link #NONE}
     */
    ComponentSearch(AdjacencyList edges, int[] lengths, int[] afterExit) {
        this.edges = edges;
        this.lengths = lengths;
        this.afterExit = afterExit;
        visited = new boolean[edges.nodes()];
        bound = new PruningBound(edges, lengths, afterExit);
    }

    /** @param progress counts each visit to a node. An observer is shown none, since it has seen every state already. */
    Result longestFrom(int entry, Progress progress) {
        bound.forget();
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
                progress.count(1);
                if (afterExit[at] != NONE && steps + afterExit[at] > best) {
                    best = steps + afterExit[at];
                    System.arraycopy(path, shared, bestPath, shared, depth - shared);
                    bestDepth = depth;
                    shared = depth;
                }
                edge = openEdge(at, edges.first(at));
                if (edge != NONE && openEdge(at, edge + 1) != NONE && !bound.mayBeat(best, steps, at, visited)) {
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
                return new Result(Arrays.copyOf(bestPath, bestDepth), best);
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
