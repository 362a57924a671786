package dev.tinsel.api.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's search over pairs: the place by which a level was entered, and a place reached on it.
 *
 * <p>All levels are alike, so what lies beyond an entry is explored once, however deep it is met. Each way up that is
 * found there becomes a shortcut for everyone who went down by that entry. The pairs are finite, and depth never
 * appears. A pair's cost includes the cheapest way to its entry, so nothing dearer than the goal is explored.
 */
final class LevelSearch<S> extends Exploration {
    /** The entry of level 0, which nobody went down by. */
    private static final int TOP = -1;

    private enum Way {
        STAY,
        DOWN,
        UP
    }

    private record Edge(Way way, int to, long cost) {}

    /** An edge that changes the level, taken from a settled pair. */
    private record Crossing(int pair, int to, long cost) {}

    /** A trip down and back up. */
    private record Shortcut(Crossing down, Crossing up) {}

    private static final class Place {
        private @Nullable List<Edge> edges;
        private final List<Crossing> waysIn = new ArrayList<>();
        private final List<Crossing> waysOut = new ArrayList<>();
        /** The pair of this place with itself, once someone goes down to it. */
        private int opening;
    }

    private final Search search;
    private final LevelGraph<S> graph;
    private final Predicate<? super S> goal;
    private final ObjectNumbering<S> placeIds = new ObjectNumbering<>();
    private final List<Place> places = new ArrayList<>();
    private final PackedNumbering pairs = new PackedNumbering(PackedNumbering.SPARSE);
    /** For each pair, the shortcut by which its best way ends, if it does. */
    private @Nullable Shortcut[] shortcuts = new Shortcut[64];

    LevelSearch(Search search, List<S> starts, LevelGraph<S> graph, Predicate<? super S> goal) {
        super(search, new CheapestFirst());
        this.search = search;
        this.graph = graph;
        this.goal = goal;
        for (S start : starts) {
            step(pair(TOP, idOf(start)), 0, null);
        }
    }

    @Override
    boolean isGoal(int pair) {
        return entryOf(pair) == TOP && goal.test(placeIds.state(placeOf(pair)));
    }

    @Override
    void expand(int pair) {
        for (Edge edge : edgesOf(placeOf(pair))) {
            switch (edge.way()) {
                case STAY -> step(pair(entryOf(pair), edge.to()), edge.cost(), null);
                case DOWN -> goDown(new Crossing(pair, edge.to(), edge.cost()));
                default -> goUp(new Crossing(pair, edge.to(), edge.cost()));
            }
        }
    }

    private void goDown(Crossing down) {
        Place entry = places.get(down.to());
        entry.opening = pair(down.to(), down.to());
        step(entry.opening, down.cost(), null);
        entry.waysIn.add(down);
        for (Crossing up : entry.waysOut) {
            join(down, up, entry);
        }
    }

    private void goUp(Crossing up) {
        if (entryOf(up.pair()) != TOP) {
            Place entry = places.get(entryOf(up.pair()));
            entry.waysOut.add(up);
            for (Crossing down : entry.waysIn) {
                join(down, up, entry);
            }
        }
    }

    private void join(Crossing down, Crossing up, Place entry) {
        long below = order.cost(up.pair()) - order.cost(entry.opening);
        long total =
                Math.addExact(Math.addExact(order.cost(down.pair()), down.cost()), Math.addExact(below, up.cost()));
        step(pair(entryOf(down.pair()), up.to()), total - order.cost(order.current()), new Shortcut(down, up));
    }

    private void step(int pair, long cost, @Nullable Shortcut shortcut) {
        if (reach(pair, cost)) {
            if (pair == shortcuts.length) {
                shortcuts = Arrays.copyOf(shortcuts, Capacity.doubled(pair));
            }
            shortcuts[pair] = shortcut;
        }
    }

    /** Unfolds the shortcuts backwards from the goal, keeping the pairs to return to on a stack. */
    Optional<Route<OnLevel<S>>> route() {
        int end = nextGoal(Long.MAX_VALUE);
        if (end == Order.NONE) {
            return Optional.empty();
        }
        List<OnLevel<S>> states = new ArrayList<>();
        Deque<Integer> above = new ArrayDeque<>();
        for (int pair = end; pair != Order.NONE; ) {
            search.checkCancelled();
            states.add(new OnLevel<>(placeIds.state(placeOf(pair)), above.size()));
            Shortcut shortcut = shortcuts[pair];
            if (entryOf(pair) == placeOf(pair)) {
                pair = above.pop();
            } else if (shortcut == null) {
                pair = order.parent(pair);
            } else {
                above.push(shortcut.down().pair());
                pair = shortcut.up().pair();
            }
        }
        Collections.reverse(states);
        return Optional.of(new Route<>(states, order.cost(end)));
    }

    private List<Edge> edgesOf(int id) {
        Place place = places.get(id);
        if (place.edges == null) {
            EdgeList list = new EdgeList();
            graph.edges(placeIds.state(id), list);
            place.edges = list.edges;
        }
        return place.edges;
    }

    private int idOf(S place) {
        int id = placeIds.idOf(place);
        if (id == places.size()) {
            places.add(new Place());
        }
        return id;
    }

    private int pair(int entry, int place) {
        return pairs.idOf((long) entry << Integer.SIZE | place);
    }

    private int entryOf(int pair) {
        return (int) (pairs.state(pair) >> Integer.SIZE);
    }

    private int placeOf(int pair) {
        return (int) pairs.state(pair);
    }

    private final class EdgeList implements LevelGraph.Edges<S> {
        private final List<Edge> edges = new ArrayList<>();

        @Override
        public void stay(S place, long cost) {
            add(Way.STAY, place, cost);
        }

        @Override
        public void descend(S place, long cost) {
            add(Way.DOWN, place, cost);
        }

        @Override
        public void ascend(S place, long cost) {
            add(Way.UP, place, cost);
        }

        private void add(Way way, S place, long cost) {
            edges.add(new Edge(way, idOf(place), CheapestFirst.requireCost(cost)));
        }
    }
}
