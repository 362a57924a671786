package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.drift.ObstacleLayers;
import java.util.Map;
import java.util.Set;

/**
 * A rectangle with layers of obstacles, each of which moves a cell a tick in its own direction and wraps around.
 *
 * <p>A <em>gate</em> is any point just outside a side of the rectangle, such as (0, -1). No obstacle ever enters one.
 * Threads may share a drift, and searches on the same one share the work of laying it out.
 */
public final class Drift {
    final ObstacleLayers layers;

    private Drift(ObstacleLayers layers) {
        this.layers = layers;
    }

    /**
     * Reads the obstacles at tick 0 from a grid.
     *
     * <pre>{@code
     * Drift road = Drift.of(Input.of(".<.").grid(), Map.of(Direction.LEFT, "<"));
     * Set<Direction> found = road.obstaclesAt(new Point(0, 0), 1); // [LEFT]
     * }</pre>
     *
     * @param symbols for each direction, the symbols of the obstacles that move that way
     */
    public static Drift of(Grid floor, Map<Direction, String> symbols) {
        return new Drift(new ObstacleLayers(floor, symbols));
    }

    /** Returns the number of columns. */
    public int width() {
        return layers.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return layers.height();
    }

    /** Tells whether a point is a cell of the rectangle. */
    public boolean contains(Point point) {
        return layers.contains(point);
    }

    /** Returns the directions of the obstacles on a point at a tick, in a new set; none outside the rectangle. */
    public Set<Direction> obstaclesAt(Point point, long tick) {
        return layers.obstaclesAt(point, tick);
    }
}
