package dev.tinsel.api.internal.graph;

import dev.tinsel.api.internal.numbering.Numbering;
import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.ThreadGuard;
import dev.tinsel.api.search.Graph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The part of a user's graph that some starts reach, stored in full. States are numbered breadth-first, the starts
 * first. Each is expanded once, except for goals, which get no edges. An edge that is given twice is kept once.
 *
 * @param <S> the state
 */
public final class ReachableGraph<S> implements Consumer<S> {
    public final Progress progress;
    public final AdjacencyList steps = new AdjacencyList();
    public final BitSet goals = new BitSet();
    /** The number of distinct starts, which have the lowest ids. */
    public final int starts;

    private final Numbering<S> ids = new Numbering<>();
    private final ThreadGuard threadGuard = new ThreadGuard();
    /** For each state, the last one that had an edge to it, plus 1. */
    private int[] reachedFrom = new int[64];

    /** Explores the graph. It returns only once all reachable states are found. */
    public ReachableGraph(Progress progress, List<S> startStates, Graph<S> graph, Predicate<? super S> goal) {
        this.progress = progress;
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
                progress.expanded(state, depth);
                graph.successors(state, this);
            }
            steps.endNode();
        }
    }

    @Override
    public void accept(S state) {
        threadGuard.check(this);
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

    /** Returns the number of states. */
    public int size() {
        return ids.size();
    }

    /** Returns the state that has an id. */
    public S state(int id) {
        return ids.state(id);
    }
}
