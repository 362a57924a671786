package dev.tinsel.api.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search across endless levels that always ends.
 *
 * <p>All levels are alike. So a walk that comes down to a place, the <em>entry</em>, can go on in the same ways at any
 * depth, until it climbs out of that level again. This is Dijkstra's search over <em>pairs</em> of an entry and a place
 * on the entry's level. Depth is not part of a pair, so there are only so many.
 *
 * <p>Each entry remembers its <em>ways in</em>, the pairs that descend to it, and its <em>ways out</em>, the ascents that
 * it leads to. A way in and a way out together are a <em>shortcut</em>: one step from the pair that went down to the
 * place where the walk comes back up, on that pair's own level. Whichever of the two is found later makes the shortcut.
 * A pair's cost includes the cheapest way to its entry, so nothing dearer than the goal is explored.
 *
 * <p>Joining every way in with every way out pays only at depth. So on the first few levels a pair is simply the level
 * and the place, and the search is an ordinary one.
 */
final class LevelSearch<S> extends Exploration<OnLevel<S>> implements LevelGraph.Edges<S> {
    /** The number of those first levels. The ids of places start here, so a smaller "entry" is a level. */
    static final int SHALLOW = 6;

    /** A few dozen places already make this many pairs, so the arrays start there. */
    private static final int ROOM = 1024;

    /** Marks a pair that was reached by an edge, not a shortcut. */
    private static final int DIRECT = -1;

    /** One of a place's edges; the levels are 1 for a descent and -1 for an ascent. */
    private record Edge(
            int levels, int to, long cost, @Nullable Edge next) {}

    /** A descent to an entry: the pair that it leaves, that pair's own entry, and the cost from the start on arrival. */
    private record WayIn(
            int pair, int entry, long cost, @Nullable WayIn next) {}

    /** An ascent from an entry's level: the pair that it leaves, the place it leads to, and the cost since the entry. */
    private record WayOut(
            int pair, int to, long cost, @Nullable WayOut next) {}

    private static final class Place {
        private boolean asked;
        private @Nullable Edge edges;
        private @Nullable WayIn waysIn;
        private @Nullable WayOut waysOut;
    }

    private final Search search;
    private final LevelGraph<S> graph;
    private final Predicate<? super S> goal;
    private final Numbering<S> placeIds = new Numbering<>();
    private final List<Place> places = new ArrayList<>(Collections.nCopies(SHALLOW, new Place()));
    private final PairNumbering pairs = new PairNumbering(ROOM);
    /** For each pair whose best way ends in a shortcut, the pairs that it went down from and came up from. */
    private int[] shortcuts = new int[2 * ROOM];

    private Place beingAsked = new Place();

    LevelSearch(Search search, List<S> starts, LevelGraph<S> graph, Predicate<? super S> goal) {
        super(new Tally(search, "levels"), new CheapestFirst(ROOM, true));
        this.search = search;
        this.graph = graph;
        this.goal = goal;
        for (S start : starts) {
            step(pairs.idOf(0, idOf(start)), 0, DIRECT, DIRECT);
        }
    }

    @Override
    boolean isGoal(int pair) {
        return pairs.first(pair) == 0 && goal.test(placeOf(pair));
    }

    @Override
    void expand(int pair) {
        int entry = pairs.first(pair);
        for (Edge edge = edgesOf(pair); edge != null; edge = edge.next()) {
            int level = entry + edge.levels();
            if (edge.levels() == 0 || (entry < SHALLOW && level >= 0 && level < SHALLOW)) {
                step(pairs.idOf(level, edge.to()), edge.cost(), DIRECT, DIRECT);
            } else if (edge.levels() > 0) {
                goDown(pair, entry, edge);
            } else if (entry >= SHALLOW) {
                goUp(pair, entry, edge);
            }
        }
    }

    private void goDown(int pair, int entry, Edge edge) {
        step(pairs.idOf(edge.to(), edge.to()), edge.cost(), DIRECT, DIRECT);
        Place below = places.get(edge.to());
        below.waysIn = new WayIn(pair, entry, Costs.plusStep(order.cost(pair), edge.cost()), below.waysIn);
        for (WayOut out = below.waysOut; out != null; out = out.next()) {
            step(pairs.idOf(entry, out.to()), Costs.plusStep(edge.cost(), out.cost()), pair, out.pair());
        }
    }

    private void goUp(int pair, int entry, Edge edge) {
        Place here = places.get(entry);
        long now = order.cost(pair);
        long sinceEntry = Costs.plusStep(now - order.cost(pairs.idOf(entry, entry)), edge.cost());
        here.waysOut = new WayOut(pair, edge.to(), sinceEntry, here.waysOut);
        for (WayIn in = here.waysIn; in != null; in = in.next()) {
            step(pairs.idOf(in.entry(), edge.to()), Costs.plusStep(in.cost(), sinceEntry) - now, in.pair(), pair);
        }
    }

    private void step(int pair, long cost, int downFrom, int upFrom) {
        if (reach(pair, cost)) {
            if (2 * pair == shortcuts.length) {
                shortcuts = Arrays.copyOf(shortcuts, Capacity.doubled(shortcuts.length));
            }
            shortcuts[2 * pair] = downFrom;
            shortcuts[2 * pair + 1] = upFrom;
        }
    }

    /** Returns a pair's place, on the level where the cheapest way to the pair meets it. */
    @Override
    OnLevel<S> state(int pair) {
        int depth = 0;
        int entry = pairs.first(pair);
        for (; entry >= SHALLOW; entry = pairs.first(order.parent(pairs.idOf(entry, entry)))) {
            depth++;
        }
        return new OnLevel<>(placeOf(pair), entry + depth);
    }

    /**
     * Walks back from a pair on level 0. At a shortcut it goes on from the pair that came up, a level lower, and stacks the
     * pair that went down, to return to it on meeting that level's entry.
     */
    @Override
    Route<OnLevel<S>> routeTo(int end) {
        List<OnLevel<S>> states = new ArrayList<>();
        Deque<Integer> above = new ArrayDeque<>();
        for (int pair = end; pair != Order.NONE; ) {
            search.checkCancelled();
            states.add(new OnLevel<>(placeOf(pair), Math.min(pairs.first(pair), SHALLOW - 1) + above.size()));
            if (pairs.first(pair) == pairs.second(pair)) {
                pair = above.pop();
            } else if (shortcuts[2 * pair] == DIRECT) {
                pair = order.parent(pair);
            } else {
                above.push(shortcuts[2 * pair]);
                pair = shortcuts[2 * pair + 1];
            }
        }
        Collections.reverse(states);
        long[] costs = new long[states.size()];
        for (int i = 1; i < costs.length; i++) {
            costs[i] = costs[i - 1] + cheapestEdge(states.get(i - 1), states.get(i));
        }
        return new Route<>(states, costs);
    }

    private long cheapestEdge(OnLevel<S> from, OnLevel<S> to) {
        int target = idOf(to.place());
        long least = Long.MAX_VALUE;
        for (Edge edge = places.get(idOf(from.place())).edges; edge != null; edge = edge.next()) {
            if (edge.to() == target && edge.levels() == to.level() - from.level()) {
                least = Math.min(least, edge.cost());
            }
        }
        return least;
    }

    private @Nullable Edge edgesOf(int pair) {
        Place place = places.get(pairs.second(pair));
        if (!place.asked) {
            place.asked = true;
            beingAsked = place;
            graph.edges(placeOf(pair), this);
        }
        return place.edges;
    }

    @Override
    public void stay(S place, long cost) {
        addEdge(0, place, cost);
    }

    @Override
    public void descend(S place, long cost) {
        addEdge(1, place, cost);
    }

    @Override
    public void ascend(S place, long cost) {
        addEdge(-1, place, cost);
    }

    private void addEdge(int levels, S place, long cost) {
        oneThread.check(this);
        beingAsked.edges = new Edge(levels, idOf(place), Costs.require(cost), beingAsked.edges);
    }

    private int idOf(S place) {
        int id = placeIds.idOf(place) + SHALLOW;
        if (id == places.size()) {
            places.add(new Place());
        }
        return id;
    }

    private S placeOf(int pair) {
        return placeIds.state(pairs.second(pair) - SHALLOW);
    }
}
