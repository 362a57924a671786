package dev.tinsel.api.internal.longest;

import dev.tinsel.api.internal.graph.AdjacencyList;
import dev.tinsel.api.internal.graph.ReachableGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * A graph reduced to the choices that a route has if it visits no state twice. Dead ends are dropped, and so is all
 * that leads to no goal. Of the rest, a state with just two neighbours lies inside a <em>corridor</em>; the others,
 * with the starts and goals, are <em>junctions</em>. Each corridor is contracted to one edge, whose length is its
 * number of steps.
 *
 * <p>States keep their ids. Only junctions have {@link #edges}: the longest corridor to each of the next junctions.
 */
final class JunctionGraph {
    private static final int NONE = -1;

    final AdjacencyList edges = new AdjacencyList();

    private final ReachableGraph<?> graph;
    private final AdjacencyList steps;
    /** The states that a route may use. */
    private final BitSet kept;
    /** For each state, how many kept ones it has a step to or from. */
    private final int[] degrees;
    /** For each edge, its number of steps. */
    private final int[] lengths;
    /** For each edge, the state that its first step leads to. */
    private final int[] firstStates;

    JunctionGraph(ReachableGraph<?> graph) {
        this.graph = graph;
        steps = graph.steps;
        AdjacencyList backwards = steps.reversed();
        kept = leadingToAGoal(backwards);
        degrees = new int[graph.size()];
        dropDeadEnds(neighbours(backwards));
        lengths = new int[steps.edges()];
        firstStates = new int[steps.edges()];
        int[] edgeTo = new int[graph.size()];
        Arrays.fill(edgeTo, NONE);
        for (int id = 0; id < graph.size(); id++) {
            if (isJunction(id)) {
                for (int step = steps.first(id); step < steps.end(id); step++) {
                    addCorridor(id, steps.target(step), edgeTo);
                }
            }
            edges.endNode();
        }
    }

    boolean isJunction(int id) {
        return kept.get(id) && (degrees[id] != 2 || isTerminal(id));
    }

    int length(int edge) {
        return lengths[edge];
    }

    /** Passes on the states along an edge from a junction, without that junction. */
    void walk(int junction, int edge, IntConsumer states) {
        int previous = junction;
        int at = firstStates[edge];
        for (int step = 1; step < lengths[edge]; step++) {
            states.accept(at);
            int next = onwards(at, previous);
            previous = at;
            at = next;
        }
        states.accept(at);
    }

    private boolean isTerminal(int id) {
        return id < graph.starts || graph.goals.get(id);
    }

    private BitSet leadingToAGoal(AdjacencyList backwards) {
        BitSet found = (BitSet) graph.goals.clone();
        int[] open = Arrays.copyOf(found.stream().toArray(), graph.size());
        for (int waiting = found.cardinality(); waiting > 0; ) {
            int id = open[--waiting];
            for (int edge = backwards.first(id); edge < backwards.end(id); edge++) {
                if (!found.get(backwards.target(edge))) {
                    found.set(backwards.target(edge));
                    open[waiting++] = backwards.target(edge);
                }
            }
        }
        return found;
    }

    /** Lists for each state the other kept ones that it has a step to or from, each once. */
    private AdjacencyList neighbours(AdjacencyList backwards) {
        AdjacencyList neighbours = new AdjacencyList();
        AdjacencyList[] bothWays = {steps, backwards};
        int[] listedFor = new int[graph.size()];
        Arrays.fill(listedFor, NONE);
        for (int id = 0; id < graph.size(); id++) {
            listedFor[id] = id;
            for (AdjacencyList way : bothWays) {
                for (int edge = way.first(id); edge < way.end(id); edge++) {
                    int other = way.target(edge);
                    if (kept.get(other) && listedFor[other] != id) {
                        listedFor[other] = id;
                        neighbours.add(other);
                        degrees[id]++;
                    }
                }
            }
            neighbours.endNode();
        }
        return neighbours;
    }

    /** A state with one neighbour cannot be passed through. Dropping it may leave that neighbour with one. */
    private void dropDeadEnds(AdjacencyList neighbours) {
        for (int id = 0; id < graph.size(); id++) {
            int at = id;
            while (kept.get(at) && degrees[at] == 1 && !isTerminal(at)) {
                kept.clear(at);
                int edge = neighbours.first(at);
                while (!kept.get(neighbours.target(edge))) {
                    edge++;
                }
                at = neighbours.target(edge);
                degrees[at]--;
            }
        }
    }

    /**
     * Follows a corridor to its end, and adds it as an edge unless a longer one joins the same junctions.
     *
     * @param edgeTo for each junction, the latest edge that leads to it
     */
    private void addCorridor(int junction, int firstState, int[] edgeTo) {
        int previous = junction;
        int at = kept.get(firstState) ? firstState : NONE;
        int length = 1;
        for (; at != NONE && !isJunction(at); length++) {
            int next = onwards(at, previous);
            previous = at;
            at = next;
        }
        if (at == NONE || at == junction) {
            return;
        }
        if (edgeTo[at] < edges.first(junction)) {
            edgeTo[at] = edges.edges();
            edges.add(at);
        }
        if (length > lengths[edgeTo[at]]) {
            lengths[edgeTo[at]] = length;
            firstStates[edgeTo[at]] = firstState;
        }
    }

    /** Returns the next state in a corridor, or {@link #NONE} if the corridor is one-way against this direction. */
    private int onwards(int at, int previous) {
        for (int step = steps.first(at); step < steps.end(at); step++) {
            int next = steps.target(step);
            if (next != previous && next != at && kept.get(next)) {
                return next;
            }
        }
        return NONE;
    }
}
