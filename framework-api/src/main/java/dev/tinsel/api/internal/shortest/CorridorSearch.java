package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.shortest.LevelPlaces.Edge;
import dev.tinsel.api.internal.support.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A quick try at the cost of the shortest route through levels, before the {@link LevelSearch}.
 *
 * <p>Most places of a maze have only one way on. So each run of such places becomes a single <em>corridor</em> between
 * two <em>junctions</em>, which may span many levels. The search is then A* over (level, junction). A route must climb
 * back to level 0, so the estimate is the level times the least that any corridor charges for each level that it climbs.
 *
 * <p>That search alone would never end where there is no route. So it gives up once it needs more room than the level
 * search could, which has no limits. What it does answer is exact.
 *
 * @param <S> the place
 */
public final class CorridorSearch<S> {
    /** It reads the whole graph first, so it gives up on one that may be endless. */
    private static final int MOST_PLACES = 1024;
    /** A longer run is split, since it may go round in a circle. */
    private static final int LONGEST_CORRIDOR = 32;
    /** With no dearer edge, no sum here can overflow. */
    private static final long MOST_EDGE_COST = Integer.MAX_VALUE;

    /**
     * A way from one junction to the next.
     *
     * @param levels how many it goes down in all; negative if it goes up
     * @param leastLevel the highest level, and so the least, from which it can be taken without rising above level 0
     */
    private record Corridor(
            int to,
            int levels,
            int leastLevel,
            long cost,
            @Nullable Corridor next) {}

    private static final class Junction {
        private final int place;
        private boolean isGoal;
        private @Nullable Corridor corridors;

        Junction(int place) {
            this.place = place;
        }
    }

    private final Progress progress;
    private final LevelPlaces<S> places;
    private final Predicate<? super S> goal;
    private final List<Junction> junctions = new ArrayList<>();
    /** By a place's id: its junction's index plus 1, or 0 if it is none. */
    private final short[] junctionAt = new short[MOST_PLACES];

    private long leastCostOfClimbing = MOST_EDGE_COST;

    private final RadixHeap queue = new RadixHeap();
    /** By {@code level * junctions + junction}: the least cost known plus 1, or 0 if none is. */
    private long[] costs = new long[1024];

    private OptionalLong answer = OptionalLong.empty();

    /** Prepares a search that nobody observes. */
    public CorridorSearch(Progress progress, LevelPlaces<S> places, Predicate<? super S> goal) {
        this.progress = progress;
        this.places = places;
        this.goal = goal;
    }

    /** Searches from level 0, and tells whether it has the {@link #answer}. Otherwise it has given up. */
    public boolean decides(List<S> starts) {
        for (S start : starts) {
            int place = places.idOf(start);
            if (place >= MOST_PLACES) {
                return false;
            }
            reach(junctionOf(place), 0, 0);
        }
        boolean decided = findCorridors() && search();
        progress.flush();
        return decided;
    }

    /** Returns the least cost of reaching a goal, if one can be reached. */
    public OptionalLong answer() {
        return answer;
    }

    /** Returns false to give up. */
    private boolean findCorridors() {
        for (int index = 0; index < junctions.size(); index++) {
            Junction junction = junctions.get(index);
            junction.isGoal = goal.test(places.place(junction.place));
            for (Edge edge = places.edgesOf(junction.place); edge != null; edge = edge.next()) {
                if (!addCorridor(junction, edge)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Follows an edge on to the next junction. Returns false to give up. */
    private boolean addCorridor(Junction from, Edge first) {
        int end = from.place;
        int levels = 0;
        int leastLevel = 0;
        long cost = 0;
        Edge edge = first;
        for (int length = 0; edge != null && length < LONGEST_CORRIDOR; length++) {
            if (edge.to() >= MOST_PLACES || edge.cost() > MOST_EDGE_COST) {
                return false;
            }
            end = edge.to();
            levels += edge.levels();
            leastLevel = Math.max(leastLevel, -levels);
            cost += edge.cost();
            edge = onlyWayOn(end);
        }
        from.corridors = new Corridor(junctionOf(end), levels, leastLevel, cost, from.corridors);
        if (levels < 0) {
            leastCostOfClimbing = Math.min(leastCostOfClimbing, cost / -levels);
        }
        return true;
    }

    /** Returns a place's edge, or null if it has none or several, or if a route may end there. */
    private @Nullable Edge onlyWayOn(int place) {
        Edge edge = places.edgesOf(place);
        return edge == null || edge.next() != null || goal.test(places.place(place)) ? null : edge;
    }

    private int junctionOf(int place) {
        if (junctionAt[place] == 0) {
            junctions.add(new Junction(place));
            junctionAt[place] = (short) junctions.size();
        }
        return junctionAt[place] - 1;
    }

    /** Returns false to give up. */
    private boolean search() {
        int width = junctions.size();
        int mostStates = places.size() * places.size();
        while (!queue.isEmpty()) {
            int state = queue.removeLeast();
            int level = state / width;
            long cost = costs[state] - 1;
            if (queue.removedKey() > cost + level * leastCostOfClimbing) {
                continue; // It has been reached more cheaply since.
            }
            Junction junction = junctions.get(state - level * width);
            if (level == 0 && junction.isGoal) {
                answer = OptionalLong.of(cost);
                return true;
            }
            if (state > mostStates) {
                return false;
            }
            progress.count(1);
            for (Corridor way = junction.corridors; way != null; way = way.next()) {
                if (level >= way.leastLevel()) {
                    int nextLevel = level + way.levels();
                    reach(nextLevel * width + way.to(), nextLevel, cost + way.cost());
                }
            }
        }
        return true;
    }

    private void reach(int state, int level, long cost) {
        if (state >= costs.length) {
            costs = Arrays.copyOf(costs, 2 * state);
        }
        if (costs[state] == 0 || cost + 1 < costs[state]) {
            costs[state] = cost + 1;
            queue.add(cost + level * leastCostOfClimbing, state);
        }
    }
}
