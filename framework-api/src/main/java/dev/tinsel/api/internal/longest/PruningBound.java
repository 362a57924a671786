package dev.tinsel.api.internal.longest;

import static dev.tinsel.api.internal.longest.ComponentSearch.NONE;

import dev.tinsel.api.internal.graph.AdjacencyList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells a {@link ComponentSearch} which routes cannot become the longest. It treats every edge as two-way, which can
 * only raise the bound.
 *
 * <p>The rest of a route depends only on the node where it stands and on the nodes <em>ahead</em>: those that it can
 * still reach, less dead ends. The route is pruned if
 *
 * <ul>
 *   <li>no exit is ahead;
 *   <li>it would not beat the best even if it passed every node ahead by that node's two longest edges; or
 *   <li>it is dominated: a route at least as long has stood there before, with the same nodes ahead.
 * </ul>
 */
final class PruningBound {
    /** The memory for remembered routes. When it is used up they are forgotten, which costs only time. */
    private static final long MOST_BYTES = 64L << 20;

    private static final int BYTES_PER_ENTRY = 128;

    /** For each node, its neighbours, each once and the farthest first. */
    private final int[][] neighbours;
    /** The steps to each of those. */
    private final int[][] distances;

    private final int[] afterExit;
    private final boolean[] ahead;
    /** For each node ahead, its neighbours that are ahead or where the route stands. */
    private final int[] degrees;

    private final int[] found;
    private final Map<BitSet, Integer> mostStepsWith = new HashMap<>();

    PruningBound(AdjacencyList edges, int[] lengths, int[] afterExit) {
        int nodes = edges.nodes();
        this.afterExit = afterExit;
        ahead = new boolean[nodes];
        degrees = new int[nodes];
        found = new int[nodes];
        List<Map<Integer, Integer>> longest = new ArrayList<>();
        for (int node = 0; node < nodes; node++) {
            longest.add(new HashMap<>());
        }
        for (int node = 0; node < nodes; node++) {
            for (int edge = edges.first(node); edge < edges.end(node); edge++) {
                longest.get(node).merge(edges.target(edge), lengths[edge], Math::max);
                longest.get(edges.target(edge)).merge(node, lengths[edge], Math::max);
            }
        }
        neighbours = new int[nodes][];
        distances = new int[nodes][];
        for (int node = 0; node < nodes; node++) {
            List<Map.Entry<Integer, Integer>> sorted =
                    new ArrayList<>(longest.get(node).entrySet());
            sorted.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
            neighbours[node] = sorted.stream().mapToInt(Map.Entry::getKey).toArray();
            distances[node] = sorted.stream().mapToInt(Map.Entry::getValue).toArray();
        }
    }

    /** Forgets all routes, for a search from another entry. */
    void forget() {
        mostStepsWith.clear();
    }

    /** Tells whether a route of some steps might still become longer than the best. */
    boolean mayBeat(int best, int steps, int at, boolean[] visited) {
        int count = flood(at, visited);
        for (int i = 1; i < count; i++) {
            dropDeadEnd(found[i], at);
        }
        BitSet position = new BitSet();
        position.set(ahead.length + at);
        long edgeEnds = longestEdges(at, 1);
        int mostAfter = NONE;
        for (int i = 1; i < count; i++) {
            if (ahead[found[i]]) {
                position.set(found[i]);
                edgeEnds += longestEdges(found[i], 2);
                mostAfter = Math.max(mostAfter, afterExit[found[i]]);
            }
        }
        for (int i = 0; i < count; i++) {
            ahead[found[i]] = false;
        }
        return mostAfter != NONE && steps + edgeEnds / 2 + mostAfter > best && isLongestYet(position, steps);
    }

    /** Marks and lists the nodes that can be reached from one, that one first, and returns their number. */
    private int flood(int at, boolean[] visited) {
        found[0] = at;
        ahead[at] = true;
        int count = 1;
        for (int i = 0; i < count; i++) {
            int degree = 0;
            for (int other : neighbours[found[i]]) {
                if (!ahead[other] && !visited[other]) {
                    ahead[other] = true;
                    found[count++] = other;
                }
                degree += ahead[other] ? 1 : 0;
            }
            degrees[found[i]] = degree;
        }
        return count;
    }

    /** Drops a node with one neighbour and no exit, and then that neighbour if the same has become true of it. */
    private void dropDeadEnd(int first, int at) {
        int node = first;
        while (node != at && ahead[node] && degrees[node] == 1 && afterExit[node] == NONE) {
            ahead[node] = false;
            int i = 0;
            while (!ahead[neighbours[node][i]]) {
                i++;
            }
            node = neighbours[node][i];
            degrees[node]--;
        }
    }

    /** Adds up some of the longest edges between a node and those ahead. */
    private int longestEdges(int node, int wanted) {
        int sum = 0;
        for (int i = 0, taken = 0; i < neighbours[node].length && taken < wanted; i++) {
            if (ahead[neighbours[node][i]]) {
                sum += distances[node][i];
                taken++;
            }
        }
        return sum;
    }

    private boolean isLongestYet(BitSet position, int steps) {
        if (steps <= mostStepsWith.getOrDefault(position, NONE)) {
            return false;
        }
        if (mostStepsWith.size() > MOST_BYTES / (BYTES_PER_ENTRY + ahead.length / 4)) {
            mostStepsWith.clear();
        }
        mostStepsWith.put(position, steps);
        return true;
    }
}
