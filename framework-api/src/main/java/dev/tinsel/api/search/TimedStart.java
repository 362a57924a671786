package dev.tinsel.api.search;

import dev.tinsel.api.Point;

/** A place and a tick, waiting for the obstacles to cross. */
public final class TimedStart {
    private final Search search;
    private final Point start;
    private final long tick;

    TimedStart(Search search, Point start, long tick) {
        this.search = search;
        this.start = start;
        this.tick = tick;
    }

    /**
     * Moves the whole frontier through drifting obstacles, up to 64 states in one operation. Each tick is a step to a
     * neighbour or a wait, and must not end on an obstacle. One may wait in the start if it is a gate, and passes through
     * no other gate on the way.
     *
     * @throws IllegalArgumentException if the start is neither a cell nor a gate, or the tick is negative
     */
    public DriftRoutes frontier(Drift drift) {
        if (tick < 0) {
            throw new IllegalArgumentException("Ticks count from 0, not " + tick);
        }
        return new DriftRoutes(search, drift, start, tick);
    }
}
