package dev.tinsel.api.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * All that can be reached from some starts, for the methods that need a whole graph before they can answer. States are
 * numbered breadth-first, the starts first. Each is expanded once, except for goals, which have no edges. An edge that
 * is given twice is kept once.
 */
final class Survey<S> implements Consumer<S> {
    final Tally tally;
    final Adjacency steps = new Adjacency();
    final BitSet goals = new BitSet();
    final int starts;

    private final Numbering<S> ids = new Numbering<>();
    private final OneThread oneThread = new OneThread();
    /** For each state, the last one that had an edge to it, plus 1. */
    private int[] reachedFrom = new int[64];

    Survey(Tally tally, List<S> startStates, Graph<S> graph, Predicate<? super S> goal) {
        this.tally = tally;
        for (S start : startStates) {
            ids.idOf(start);
        }
        starts = ids.size();
        int depth = 0;
        int firstDeeper = starts;
        for (int id = 0; id < ids.size(); id++) {
            if (id == firstDeeper) {
                depth++;
                firstDeeper = ids.size();
            }
            S state = ids.state(id);
            if (goal.test(state)) {
                goals.set(id);
            } else {
                tally.expanded(state, depth);
                graph.successors(state, this);
            }
            steps.endNode();
        }
    }

    @Override
    public void accept(S state) {
        oneThread.check(this);
        int id = ids.idOf(state);
        while (id >= reachedFrom.length) {
            reachedFrom = Arrays.copyOf(reachedFrom, Capacity.doubled(reachedFrom.length));
        }
        int from = steps.nodes() + 1;
        if (reachedFrom[id] != from) {
            reachedFrom[id] = from;
            steps.add(id);
        }
    }

    int size() {
        return ids.size();
    }

    S state(int id) {
        return ids.state(id);
    }
}
