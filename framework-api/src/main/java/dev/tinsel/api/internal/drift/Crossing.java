package dev.tinsel.api.internal.drift;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One search through drifting obstacles, from a start to a goal. It sweeps a {@link Frontier} until that holds the goal,
 * or until a whole period of the obstacles has reached nothing new, which proves that there is no route.
 *
 * <p>The frontier holds only cells of the rectangle. So a start or goal that is a gate is replaced by its <em>door</em>,
 * the cell next to it, and the step between the two is added.
 */
public final class Crossing {
    /** An observer of {@link #arrival()} is shown the route, unless finding that would take more bits than this. */
    private static final long MOST_BITS_FOR_AN_OBSERVER = 1L << 28;

    private final TotalProgress total;
    private final ObstacleLayers layers;
    private final Point start;
    private final long departure;
    private final Point goal;
    private final Point goalDoor;
    private final boolean fromGate;
    private final ObstacleMasks masks;
    private final CellAddresses addresses;
    private final int startWord;
    private final int startBit;
    /** The tick on which the first sweep looks at word 0. */
    private final long firstTick;
    /** How many sweeps the arrival took. */
    private long sweeps;

    /**
     * Prepares the search.
     *
     * @param departure the tick at which the walker stands on the start
     * @throws IllegalArgumentException if the start or the goal is neither a cell nor a gate
     */
    public Crossing(TotalProgress total, ObstacleLayers layers, Point start, long departure, Point goal) {
        this.total = total;
        this.layers = layers;
        this.start = start;
        this.departure = departure;
        this.goal = goal;
        Point startDoor = layers.doorOf(start);
        goalDoor = layers.doorOf(goal);
        fromGate = !layers.contains(start);
        masks = layers.masks(startDoor, goalDoor);
        addresses = masks.addresses;
        startWord = addresses.word(startDoor);
        startBit = addresses.bit(startDoor);
        firstTick = Math.addExact(departure, start.distanceTo(startDoor) - addresses.lead(startDoor));
    }

    /** Returns the earliest tick at which the goal can be reached, if it can. */
    public OptionalLong arrival() {
        Progress progress = new Progress(total, "frontier");
        OptionalLong arrival = sweepToGoal(progress);
        if (arrival.isEmpty() || !progress.observed()) {
            progress.endWithRoute("arrivalAt", null);
        } else if (sweeps <= MOST_BITS_FOR_AN_OBSERVER / layers.width() / layers.height()) {
            FoundRoute<Point> route = routeArrivingAt(arrival.getAsLong());
            progress.end("arrivalAt", new Finding.ShortestRoute(arrival.getAsLong(), route.states(), route.costs()));
        } else {
            progress.end("arrivalAt", new Finding.Arrival(arrival.getAsLong()));
        }
        return arrival;
    }

    /** Returns a quickest route, with a point for each tick, or null if there is none. */
    public @Nullable FoundRoute<Point> route() {
        Progress progress = new Progress(total, "frontier");
        OptionalLong arrival = sweepToGoal(progress);
        FoundRoute<Point> route = arrival.isEmpty() ? null : routeArrivingAt(arrival.getAsLong());
        progress.endWithRoute("routeTo", route);
        return route;
    }

    private OptionalLong sweepToGoal(Progress progress) {
        if (fromGate && !layers.contains(goal) && start.distanceTo(goal) <= 1) {
            return OptionalLong.of(Math.addExact(departure, start.distanceTo(goal)));
        }
        int goalWord = addresses.word(goalDoor);
        int goalBit = addresses.bit(goalDoor);
        long period = layers.period();
        long nextProof = period;
        Frontier frontier = new Frontier(masks, firstTick);
        Frontier earlier = new Frontier(masks, firstTick);
        for (long sweep = 0; ; sweep++) {
            long reached = advance(frontier, sweep);
            if (progress.observed() && !progress.skips(reached)) {
                frontier.show(progress, firstTick - departure + sweep);
            }
            progress.count(reached);
            if (reached == 0) {
                total.checkCancelled();
            } else if (frontier.holds(goalWord, goalBit)) {
                sweeps = sweep + 1;
                long steps = addresses.lead(goalDoor) + goal.distanceTo(goalDoor);
                return OptionalLong.of(Math.addExact(firstTick, sweep + steps));
            }
            if (sweep == nextProof) {
                if (!frontier.growsBeyond(earlier)) {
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
    private FoundRoute<Point> routeArrivingAt(long arrival) {
        Frontier frontier = new Frontier(masks, firstTick);
        List<long[][]> kept = new ArrayList<>();
        while (kept.size() < sweeps) {
            total.checkCancelled();
            advance(frontier, kept.size());
            kept.add(frontier.copyOfLastSweep());
        }
        List<Point> points = new ArrayList<>(List.of(goal));
        for (long tick = arrival - 1; tick >= departure; tick--) {
            points.add(before(points.get(points.size() - 1), tick, kept));
        }
        Collections.reverse(points);
        return FoundRoute.ofSteps(points);
    }

    /** Returns where the walker was at a tick, given where it was a tick later. */
    private Point before(Point later, long tick, List<long[][]> kept) {
        if (fromGate && later.distanceTo(start) <= 1) {
            return start;
        }
        for (Direction direction : Direction.values()) {
            Point cell = later.step(direction);
            long sweep = tick - addresses.lead(cell) - firstTick;
            if (layers.contains(cell)
                    && sweep >= 0
                    && sweep < sweeps
                    && Frontier.holds(kept.get((int) sweep), addresses.word(cell), addresses.bit(cell))) {
                return cell;
            }
        }
        return later;
    }
}
