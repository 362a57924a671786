package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.drift.Crossing;
import dev.tinsel.api.internal.drift.ObstacleLayers;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The questions about crossing a {@link Drift}. Each needs time in proportion to the ticks times the cells, divided by
 * 64. That there is no route is proved once a whole period of the obstacles has reached nothing new.
 */
public final class DriftRoutes {
    private final TotalProgress total;
    private final ObstacleLayers layers;
    private final Point start;
    private final long departure;

    DriftRoutes(TotalProgress total, ObstacleLayers layers, Point start, long departure) {
        this.total = total;
        this.layers = layers;
        this.start = start;
        this.departure = departure;
    }

    /**
     * Returns the earliest tick at which a gate or cell can be reached, or nothing if it never can.
     *
     * <pre>{@code
     * Drift road = Drift.of(Input.of(".<.").grid(), Map.of(Direction.LEFT, "<"));
     * DriftRoutes routes = search.fromTick(0, new Point(0, -1)).frontier(road);
     * OptionalLong tick = routes.arrivalAt(new Point(0, 1)); // OptionalLong[3]
     * }</pre>
     *
     * @throws IllegalArgumentException if the goal is neither a cell nor a gate
     */
    public OptionalLong arrivalAt(Point goal) {
        return new Crossing(total, layers, start, departure, goal).arrival();
    }

    /**
     * Returns a quickest route to a gate or cell, with a point for each tick, or nothing if there is none. Its cost is
     * the number of ticks. This keeps a bit for each cell and tick.
     *
     * <pre>{@code
     * Drift road = Drift.of(Input.of(".<.").grid(), Map.of(Direction.LEFT, "<"));
     * DriftRoutes routes = search.fromTick(0, new Point(0, -1)).frontier(road);
     * Route<Point> route = routes.routeTo(new Point(0, 1)).orElseThrow();
     * List<Integer> rows = route.states().stream().map(Point::y).toList(); // [-1, -1, 0, 1]
     * }</pre>
     *
     * @throws IllegalArgumentException if the goal is neither a cell nor a gate
     */
    public Optional<Route<Point>> routeTo(Point goal) {
        return Route.ofNullable(new Crossing(total, layers, start, departure, goal).route());
    }
}
