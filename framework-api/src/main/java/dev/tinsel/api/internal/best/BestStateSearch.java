package dev.tinsel.api.internal.best;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.numbering.Numbering;
import dev.tinsel.api.internal.support.BinaryHeap;
import dev.tinsel.api.internal.support.PagedList;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.ThreadGuard;
import dev.tinsel.api.search.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/**
 * Best-first branch and bound. The state with the highest bound is expanded next, and the search ends when no bound
 * that is left exceeds the best score. So it expands no state whose bound is below the final answer, in whatever order
 * the graph gives its steps.
 *
 * <p>Whatever follows a state also follows the states before it, so a state's bound is lowered to that of its parent. A
 * score above that proves the user's bound wrong, which is an error and not a wrong answer.
 *
 * @param <S> the state
 */
public final class BestStateSearch<S> implements Consumer<S> {
    private static final int NONE = -1;

    private final Progress progress;
    private final Graph<S> graph;
    private final ToLongFunction<? super S> bound;
    private final ToLongFunction<? super S> score;
    private final ThreadGuard threadGuard = new ThreadGuard();
    private final Numbering<S> ids = new Numbering<>();
    /** The keys are the bounds with their bits inverted, which reverses their order and cannot overflow. */
    private final BinaryHeap queue = new BinaryHeap();
    // By id, and only for an observer: the state that each was first reached from, and its score.
    private final PagedList.OfInt parents = new PagedList.OfInt();
    private final PagedList.OfLong scores = new PagedList.OfLong();

    private int current = NONE;
    private long currentBound = Long.MAX_VALUE;
    private int best = NONE;
    private long bestScore;

    /**
     * Prepares one question.
     *
     * @param bound at least the score of a state, and of all that it leads to
     */
    public BestStateSearch(
            Progress progress, Graph<S> graph, ToLongFunction<? super S> bound, ToLongFunction<? super S> score) {
        this.progress = progress;
        this.graph = graph;
        this.bound = bound;
        this.score = score;
    }

    /**
     * Searches, and returns a state with the highest score.
     *
     * @param starts at least one
     * @param question the name under which the user asked, for an observer
     */
    public S run(List<S> starts, String question) {
        starts.forEach(this);
        while (!queue.isEmpty() && ~queue.leastKey() > bestScore) {
            currentBound = ~queue.leastKey();
            current = queue.removeLeast();
            S state = ids.state(current);
            progress.expanded(state, progress.observed() ? scores.get(current) : 0);
            graph.successors(state, this);
        }
        if (progress.observed()) {
            progress.end(question, routeToBest());
        } else {
            progress.flush();
        }
        return ids.state(best);
    }

    /** Scores a start or a successor. It is kept only if it is new, and it or what follows may beat the best. */
    @Override
    public void accept(S state) {
        threadGuard.check(this);
        long itsScore = score.applyAsLong(state);
        long ownBound = bound.applyAsLong(state);
        long itsBound = Math.min(ownBound, currentBound);
        if (itsScore > itsBound) {
            throw boundTooLow(state, itsScore, ownBound);
        }
        if (best != NONE && itsBound <= bestScore) {
            return;
        }
        int newId = ids.size();
        if (ids.idOf(state) != newId) {
            return;
        }
        if (progress.observed()) {
            parents.add(current);
            scores.add(itsScore);
        }
        if (best == NONE || itsScore > bestScore) {
            best = newId;
            bestScore = itsScore;
        }
        queue.add(~itsBound, newId);
    }

    private Finding routeToBest() {
        List<Integer> route = new ArrayList<>();
        for (int id = best; id != NONE; id = parents.get(id)) {
            route.add(id);
        }
        Collections.reverse(route);
        return new Finding.BestState(
                route.stream().map(ids::state).toList(),
                route.stream().mapToLong(scores::get).toArray());
    }

    private IllegalArgumentException boundTooLow(S state, long itsScore, long ownBound) {
        String fault = itsScore > ownBound
                ? "its own bound is " + ownBound
                : "a state before it, " + ids.state(current) + " or an earlier one, has the bound " + currentBound;
        return new IllegalArgumentException(state + " scores " + itsScore + ", but " + fault
                + ". A bound must be at least the score of its state, and of all that the state leads to.");
    }
}
