package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.TotalProgress;

/** The start of a search through drifting obstacles: a place and a tick. */
public final class TimedStart {
    private final TotalProgress total;
    private final Point start;
    private final long tick;

    TimedStart(TotalProgress total, Point start, long tick) {
        this.total = total;
        this.start = start;
        this.tick = tick;
    }

    /**
     * Searches through drifting obstacles by a bit-parallel breadth-first search, which moves up to 64 states in one
     * operation. Each tick is a step to a neighbour or a wait, and must not end on an obstacle. The walker may wait in
     * the start if that is a gate, and passes through no other gate on the way.
     *
     * <pre>{@code
     * Drift road = Drift.of(Input.of(".<.").grid(), Map.of(Direction.LEFT, "<"));
     * DriftRoutes routes = search.fromTick(0, new Point(0, -1)).frontier(road);
     * OptionalLong tick = routes.arrivalAt(new Point(0, 1)); // OptionalLong[3]
     * }</pre>
     *
     * @throws IllegalArgumentException if the start is neither a cell nor a gate, or the tick is negative
     */
    public DriftRoutes frontier(Drift drift) {
        if (tick < 0) {
            throw new IllegalArgumentException("Ticks count from 0, not " + tick);
        }
        drift.layers.requireCellOrGate(start);
        return new DriftRoutes(total, drift.layers, start, tick);
    }
}
