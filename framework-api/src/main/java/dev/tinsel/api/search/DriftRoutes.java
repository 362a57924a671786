package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A crossing of a {@link Drift} that waits for its question. It takes time in proportion to the ticks times the cells
 * over 64. Where there is no route, a whole period of the obstacles that reaches nothing new proves it. A goal that is
 * neither a cell nor a gate is an {@link IllegalArgumentException}.
 */
public final class DriftRoutes {
    /** A watcher of {@link #arrivalAt} is shown the route, unless finding that would take more bits than this. */
    private static final long MOST_BITS_FOR_A_WATCHER = 1L << 28;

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
        Crossing crossing = new Crossing(goal);
        Tally tally = new Tally(search, "frontier");
        OptionalLong arrival = crossing.arrival(tally);
        if (arrival.isEmpty() || !tally.watched()) {
            tally.end("arrivalAt", null);
        } else if (crossing.sweeps <= MOST_BITS_FOR_A_WATCHER / drift.width() / drift.height()) {
            tally.end("arrivalAt", arrival.getAsLong(), crossing.route(arrival.getAsLong()));
        } else {
            tally.end("arrivalAt", arrival.getAsLong(), "ticks");
        }
        return arrival;
    }

    /**
     * Returns a quickest route to a gate or cell, with a point for each tick, or nothing if there is none. Its cost is the
     * ticks that it takes. This keeps a bit for each cell and tick.
     */
    public Optional<Route<Point>> routeTo(Point goal) {
        Crossing crossing = new Crossing(goal);
        Tally tally = new Tally(search, "frontier");
        OptionalLong arrival = crossing.arrival(tally);
        Route<Point> route = arrival.isEmpty() ? null : crossing.route(arrival.getAsLong());
        tally.end("routeTo", route);
        return Optional.ofNullable(route);
    }

    private final class Crossing {
        private final Point goal;
        private final Point goalDoor;
        private final Lanes lanes;
        private final boolean fromGate = !drift.contains(start);
        private final Course course;
        private final int startWord;
        private final int startBit;
        /** The tick on which the first sweep looks at word 0. */
        private final long firstTick;
        /** How many sweeps the arrival took. */
        private long sweeps;

        Crossing(Point goal) {
            this.goal = goal;
            goalDoor = drift.doorOf(goal);
            lanes = drift.lanes(startDoor, goalDoor);
            course = lanes.course;
            startWord = course.word(startDoor);
            startBit = course.bit(startDoor);
            firstTick = Math.addExact(departure, start.distanceTo(startDoor) - course.lead(startDoor));
        }

        OptionalLong arrival(Tally tally) {
            if (fromGate && !drift.contains(goal) && start.distanceTo(goal) <= 1) {
                return OptionalLong.of(Math.addExact(departure, start.distanceTo(goal)));
            }
            int goalWord = course.word(goalDoor);
            int goalBit = course.bit(goalDoor);
            long period = drift.period();
            long nextProof = period;
            Frontier frontier = new Frontier(lanes, firstTick);
            Frontier record = new Frontier(lanes, firstTick);
            for (long sweep = 0; ; sweep++) {
                long reached = advance(frontier, sweep);
                if (tally.watched() && !tally.passesOver(reached)) {
                    frontier.show(tally, firstTick - departure + sweep);
                }
                tally.count(reached);
                if (reached == 0) {
                    search.checkCancelled();
                } else if (frontier.holds(goalWord, goalBit)) {
                    sweeps = sweep + 1;
                    long steps = course.lead(goalDoor) + goal.distanceTo(goalDoor);
                    return OptionalLong.of(Math.addExact(firstTick, sweep + steps));
                }
                if (sweep == nextProof) {
                    if (!frontier.growsBeyond(record)) {
                        return OptionalLong.empty();
                    }
                    nextProof += period;
                }
            }
        }

        private long advance(Frontier frontier, long sweep) {
            if (fromGate || sweep == 0) {
                frontier.enter(startWord, startBit);
            }
            return frontier.sweep();
        }

        /** Repeats the sweeps and keeps them, now that they are known to end, and walks back through them. */
        Route<Point> route(long arrival) {
            Frontier frontier = new Frontier(lanes, firstTick);
            List<long[][]> kept = new ArrayList<>();
            while (kept.size() < sweeps) {
                search.checkCancelled();
                advance(frontier, kept.size());
                kept.add(frontier.copyOfLastSweep());
            }
            List<Point> points = new ArrayList<>(List.of(goal));
            for (long tick = arrival - 1; tick >= departure; tick--) {
                points.add(before(points.get(points.size() - 1), tick, kept));
            }
            Collections.reverse(points);
            return Route.ofSteps(points);
        }

        /** Returns where the walker was at a tick, given where it was a tick later. */
        private Point before(Point later, long tick, List<long[][]> kept) {
            if (fromGate && later.distanceTo(start) <= 1) {
                return start;
            }
            for (Direction direction : Direction.values()) {
                Point cell = later.step(direction);
                long sweep = tick - course.lead(cell) - firstTick;
                if (drift.contains(cell)
                        && sweep >= 0
                        && sweep < sweeps
                        && Frontier.holds(kept.get((int) sweep), course.word(cell), course.bit(cell))) {
                    return cell;
                }
            }
            return later;
        }
    }
}
