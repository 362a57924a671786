package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A crossing of a {@link Drift} that waits for its question. It takes time in proportion to the ticks times the cells
 * over 64. Where there is no route, a whole period of the obstacles that reaches nothing new proves it. A goal that is
 * neither a cell nor a gate is an {@link IllegalArgumentException}.
 */
public final class DriftRoutes {
    private static final int SWEEPS_PER_CHECK = 32;

    private final Search search;
    private final Drift drift;
    private final Point start;
    private final long departure;
    private final Point startDoor;

    DriftRoutes(Search search, Drift drift, Point start, long departure) {
        this.search = search;
        this.drift = drift;
        this.start = start;
        this.departure = departure;
        this.startDoor = drift.doorOf(start);
    }

    /** Returns the earliest tick at which a gate or cell can be reached, or nothing if it never can. */
    public OptionalLong arrivalAt(Point goal) {
        return new Crossing(goal).arrival(null);
    }

    /**
     * Returns a quickest route to a gate or cell, with a point for each tick, or nothing if there is none. Its cost is the
     * ticks that it takes. This keeps a bit for each cell and tick.
     */
    public Optional<Route<Point>> routeTo(Point goal) {
        Crossing crossing = new Crossing(goal);
        List<long[][]> sweeps = new ArrayList<>();
        OptionalLong arrival = crossing.arrival(null);
        if (arrival.isEmpty()) {
            return Optional.empty();
        }
        // Sweeps are kept only now that they are known to end.
        crossing.arrival(sweeps);
        List<Point> points = new ArrayList<>(List.of(goal));
        for (long tick = arrival.getAsLong() - 1; tick >= departure; tick--) {
            points.add(crossing.before(points.get(points.size() - 1), tick, sweeps));
        }
        Collections.reverse(points);
        return Optional.of(Route.ofSteps(points));
    }

    private final class Crossing {
        private final Point goal;
        private final Point goalDoor;
        private final Lanes lanes;
        private final boolean fromGate = !drift.contains(start);
        private final long firstLag;

        Crossing(Point goal) {
            this.goal = goal;
            goalDoor = drift.doorOf(goal);
            lanes = drift.lanes(goalDoor.x() >= startDoor.x());
            firstLag = Math.addExact(departure, start.distanceTo(startDoor) - lanes.column(startDoor.x()));
        }

        OptionalLong arrival(@Nullable List<long[][]> sweeps) {
            search.checkCancelled();
            if (fromGate && !drift.contains(goal) && start.distanceTo(goal) <= 1) {
                return OptionalLong.of(Math.addExact(departure, start.distanceTo(goal)));
            }
            int startColumn = lanes.column(startDoor.x());
            int goalColumn = lanes.column(goalDoor.x());
            long period = drift.period();
            long nextProof = period;
            Frontier frontier = new Frontier(lanes, firstLag);
            Frontier record = new Frontier(lanes, firstLag);
            for (long sweep = 0; ; sweep++) {
                if (fromGate || sweep == 0) {
                    frontier.enter(startColumn, startDoor.y());
                }
                frontier.sweep();
                if (sweeps != null) {
                    sweeps.add(frontier.copyOfLastSweep());
                }
                if (frontier.holds(goalColumn, goalDoor.y())) {
                    search.expanded(frontier.takeCount());
                    return OptionalLong.of(Math.addExact(firstLag, sweep + goalColumn + goal.distanceTo(goalDoor)));
                }
                if (sweep == nextProof || sweep % SWEEPS_PER_CHECK == 0) {
                    search.expanded(frontier.takeCount());
                }
                if (sweep == nextProof) {
                    if (!frontier.growsBeyond(record)) {
                        return OptionalLong.empty();
                    }
                    nextProof += period;
                }
            }
        }

        /** Returns where the walker was at a tick, given where it was a tick later. */
        Point before(Point later, long tick, List<long[][]> sweeps) {
            if (fromGate && later.distanceTo(start) <= 1) {
                return start;
            }
            for (Direction direction : Direction.values()) {
                if (wasReached(later.step(direction), tick, sweeps)) {
                    return later.step(direction);
                }
            }
            return later;
        }

        private boolean wasReached(Point point, long tick, List<long[][]> sweeps) {
            int column = lanes.column(point.x());
            long sweep = tick - column - firstLag;
            return drift.contains(point)
                    && sweep >= 0
                    && sweep < sweeps.size()
                    && Frontier.holds(sweeps.get((int) sweep), column, point.y());
        }
    }
}
