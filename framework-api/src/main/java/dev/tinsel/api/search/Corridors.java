package dev.tinsel.api.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * A surveyed graph, shrunk to the choices that a route has if it visits no state twice. Dead ends are dropped, and so is
 * all that leads to no goal. Of the rest, a state with just two neighbours lies inside a corridor; the others, with the
 * starts and goals, are junctions. A route that visits no junction twice cannot be in any corridor twice.
 *
 * <p>States keep their ids. Only junctions have {@link #edges}: the longest corridor to each of the next junctions.
 */
final class Corridors {
    private static final int NONE = -1;

    final Adjacency edges = new Adjacency();

    private final Survey<?> survey;
    private final Adjacency steps;
    /** The states that a route may use. */
    private final BitSet kept;
    /** For each state, how many kept ones it has a step to or from. */
    private final int[] degrees;
    /** For each edge, its number of steps. */
    private final int[] lengths;
    /** For each edge, the state that its first step leads to. */
    private final int[] mouths;

    Corridors(Survey<?> survey) {
        this.survey = survey;
        steps = survey.steps;
        Adjacency backwards = steps.reversed();
        kept = leadingToAGoal(backwards);
        degrees = new int[survey.size()];
        dropDeadEnds(neighbours(backwards));
        lengths = new int[steps.edges()];
        mouths = new int[steps.edges()];
        int[] edgeTo = new int[survey.size()];
        Arrays.fill(edgeTo, NONE);
        for (int id = 0; id < survey.size(); id++) {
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
        int at = mouths[edge];
        for (int step = 1; step < lengths[edge]; step++) {
            states.accept(at);
            int next = onwards(at, previous);
            previous = at;
            at = next;
        }
        states.accept(at);
    }

    private boolean isTerminal(int id) {
        return id < survey.starts || survey.goals.get(id);
    }

    private BitSet leadingToAGoal(Adjacency backwards) {
        BitSet found = (BitSet) survey.goals.clone();
        int[] open = Arrays.copyOf(found.stream().toArray(), survey.size());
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
    private Adjacency neighbours(Adjacency backwards) {
        Adjacency neighbours = new Adjacency();
        Adjacency[] bothWays = {steps, backwards};
        int[] listedFor = new int[survey.size()];
        Arrays.fill(listedFor, NONE);
        for (int id = 0; id < survey.size(); id++) {
            listedFor[id] = id;
            for (Adjacency way : bothWays) {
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
    private void dropDeadEnds(Adjacency neighbours) {
        for (int id = 0; id < survey.size(); id++) {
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

    /** Follows a corridor to its end. Takes, for each junction, the latest edge that leads to it. */
    private void addCorridor(int junction, int mouth, int[] edgeTo) {
        int previous = junction;
        int at = kept.get(mouth) ? mouth : NONE;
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
            mouths[edgeTo[at]] = mouth;
        }
    }

    /** Returns the next state in a corridor, or {@link #NONE} if it is one-way, the other way. */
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
