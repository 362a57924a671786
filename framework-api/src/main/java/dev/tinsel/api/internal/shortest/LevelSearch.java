package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.numbering.PairNumbering;
import dev.tinsel.api.internal.shortest.LevelPlaces.Edge;
import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.search.OnLevel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The shortest route through endless levels. A descent is like a call and an ascent like a return, so this is a
 * shortest path in a pushdown system. It is solved with <em>summary edges</em>, as in the tabulation algorithm of Reps,
 * Horwitz and Sagiv, in the order of Dijkstra's algorithm.
 *
 * <p>All levels are alike. So a route that comes down to a place, the <em>entry</em>, has the same choices at any
 * depth, until it climbs out of that level again. The search's states are therefore <em>pairs</em> of an entry and a
 * place on the entry's level. Depth is no part of a pair, so there are finitely many, and the search always ends.
 *
 * <p>Each entry remembers the descents that lead to it, and the ascents that it leads to. One of each make a summary
 * edge: a single step from the pair that went down to the place where the route comes back up. Whichever of the two is
 * found later adds that edge. A pair's cost includes the cheapest route to its entry, so nothing dearer than the goal
 * is explored.
 *
 * <p>Joining every descent with every ascent pays only at depth. So on the first {@link #SHALLOW} levels a pair is
 * simply the level and the place, and the search is an ordinary one.
 *
 * @param <S> the place
 */
public final class LevelSearch<S> extends ShortestRouteSearch<OnLevel<S>> {
    /** The number of levels searched plainly. The entry at a place is its id plus this, so a smaller one is a level. */
    public static final int SHALLOW = 6;

    /** A few dozen places already make this many pairs, so the arrays start there. */
    private static final int INITIAL_CAPACITY = 1024;

    /** Marks a pair that was reached by an edge of the graph, not by a summary edge. */
    private static final int DIRECT = -1;

    /** A descent to an entry: the pair that it leaves, that pair's own entry, and the cost from the start on arrival. */
    private record Descent(
            int pair, int entry, long cost, @Nullable Descent next) {}

    /** An ascent from an entry's level: the pair that it leaves, the place it leads to, and the cost since the entry. */
    private record Ascent(
            int pair, int to, long cost, @Nullable Ascent next) {}

    /** What is known of the level below an entry. */
    private static final class Below {
        /** The cost of coming down to the entry, once that has been expanded. */
        private long entryCost;

        private @Nullable Descent descents;
        private @Nullable Ascent ascents;
    }

    private final LevelPlaces<S> places;
    private final Predicate<? super S> goal;
    /** By the id of the entry's place. */
    private final List<Below> entries = new ArrayList<>();

    private final PairNumbering pairs = new PairNumbering(INITIAL_CAPACITY);
    /**
     * For each pair whose best route ends in a summary edge, the pairs that it went down from and came up from. It
     * stays empty if no route is needed.
     */
    private int[] summaries;

    /**
     * Queues the starts, on level 0.
     *
     * @param keepsRoutes whether a route will be asked for, by the user or an observer
     */
    public LevelSearch(
            Progress progress, List<S> starts, LevelPlaces<S> places, Predicate<? super S> goal, boolean keepsRoutes) {
        super(progress, new CheapestFirstOrder(INITIAL_CAPACITY, keepsRoutes));
        summaries = new int[keepsRoutes ? 2 * INITIAL_CAPACITY : 0];
        this.places = places;
        this.goal = goal;
        for (S start : starts) {
            step(0, places.idOf(start), 0, DIRECT, DIRECT);
        }
    }

    @Override
    boolean isGoal(int pair) {
        return pairs.first(pair) == 0 && goal.test(placeOf(pair));
    }

    @Override
    void expand(int pair) {
        int entry = pairs.first(pair);
        if (isAtEntry(pair)) {
            below(entry).entryCost = order.cost(pair);
        }
        for (Edge edge = places.edgesOf(pairs.second(pair)); edge != null; edge = edge.next()) {
            int level = entry + edge.levels();
            if (edge.levels() == 0 || (entry < SHALLOW && level >= 0 && level < SHALLOW)) {
                step(level, edge.to(), edge.cost(), DIRECT, DIRECT);
            } else if (edge.levels() > 0) {
                goDown(pair, entry, edge);
            } else if (entry >= SHALLOW) {
                goUp(pair, entry, edge);
            }
        }
    }

    private void goDown(int pair, int entry, Edge edge) {
        step(SHALLOW + edge.to(), edge.to(), edge.cost(), DIRECT, DIRECT);
        Below below = below(SHALLOW + edge.to());
        below.descents = new Descent(pair, entry, Costs.plusStep(order.cost(pair), edge.cost()), below.descents);
        for (Ascent out = below.ascents; out != null; out = out.next()) {
            step(entry, out.to(), Costs.plusStep(edge.cost(), out.cost()), pair, out.pair());
        }
    }

    private void goUp(int pair, int entry, Edge edge) {
        Below here = below(entry);
        long now = order.cost(pair);
        long sinceEntry = Costs.plusStep(now - here.entryCost, edge.cost());
        here.ascents = new Ascent(pair, edge.to(), sinceEntry, here.ascents);
        for (Descent in = here.descents; in != null; in = in.next()) {
            step(in.entry(), edge.to(), Costs.plusStep(in.cost(), sinceEntry) - now, in.pair(), pair);
        }
    }

    private void step(int entry, int place, long cost, int downFrom, int upFrom) {
        int pair = pairs.idOf(entry, place);
        if (reach(pair, cost) && summaries.length > 0) {
            if (2 * pair == summaries.length) {
                summaries = Arrays.copyOf(summaries, Capacity.doubled(summaries.length));
            }
            summaries[2 * pair] = downFrom;
            summaries[2 * pair + 1] = upFrom;
        }
    }

    /** Returns a pair's place, on the level where the cheapest route to the pair meets it. */
    @Override
    OnLevel<S> state(int pair) {
        int depth = 0;
        int entry = pairs.first(pair);
        for (; entry >= SHALLOW; entry = pairs.first(order.parent(pairs.idOf(entry, entry - SHALLOW)))) {
            depth++;
        }
        return new OnLevel<>(placeOf(pair), entry + depth);
    }

    /**
     * Walks back from a pair on level 0. At a summary edge it goes on from the pair that came up, a level lower. It
     * stacks the pair that went down, and returns to that on meeting the entry of the lower level.
     */
    @Override
    FoundRoute<OnLevel<S>> routeTo(int end) {
        List<OnLevel<S>> states = new ArrayList<>();
        Deque<Integer> above = new ArrayDeque<>();
        for (int pair = end; pair != ExpansionOrder.NONE; ) {
            progress.flush();
            states.add(new OnLevel<>(placeOf(pair), Math.min(pairs.first(pair), SHALLOW - 1) + above.size()));
            if (isAtEntry(pair)) {
                pair = above.pop();
            } else if (summaries[2 * pair] == DIRECT) {
                pair = order.parent(pair);
            } else {
                above.push(summaries[2 * pair]);
                pair = summaries[2 * pair + 1];
            }
        }
        Collections.reverse(states);
        long[] costs = new long[states.size()];
        for (int i = 1; i < costs.length; i++) {
            costs[i] = costs[i - 1] + cheapestEdge(states.get(i - 1), states.get(i));
        }
        return new FoundRoute<>(states, costs);
    }

    private long cheapestEdge(OnLevel<S> from, OnLevel<S> to) {
        int target = places.idOf(to.place());
        long least = Long.MAX_VALUE;
        for (Edge edge = places.edgesOf(places.idOf(from.place())); edge != null; edge = edge.next()) {
            if (edge.to() == target && edge.levels() == to.level() - from.level()) {
                least = Math.min(least, edge.cost());
            }
        }
        return least;
    }

    private boolean isAtEntry(int pair) {
        return pairs.first(pair) == SHALLOW + pairs.second(pair);
    }

    private Below below(int entry) {
        while (entries.size() <= entry - SHALLOW) {
            entries.add(new Below());
        }
        return entries.get(entry - SHALLOW);
    }

    private S placeOf(int pair) {
        return places.place(pairs.second(pair));
    }
}
