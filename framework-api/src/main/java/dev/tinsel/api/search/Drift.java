package dev.tinsel.api.search;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A rectangle with layers of obstacles, each of which moves a cell a tick in its own direction and wraps around.
 *
 * <p>A <em>gate</em> is any point just outside a side of the rectangle, such as (0, -1). No obstacle ever enters one.
 * Threads may share a drift, and searches on the same one share the work of laying it out.
 */
public final class Drift {
    private final int width;
    private final int height;
    private final Map<Direction, ColumnBits> layers = new EnumMap<>(Direction.class);
    private final Map<Direction, Lanes> lanesByTravel = new EnumMap<>(Direction.class);

    private Drift(Grid floor, Map<Direction, String> symbols) {
        width = floor.width();
        height = floor.height();
        for (Direction direction : Direction.values()) {
            layers.put(direction, new ColumnBits(floor.cellsOf(symbols.getOrDefault(direction, "")), width, height));
        }
    }

    /** Reads the layers at tick 0 from a grid: each direction moves the cells that hold any of its symbols. */
    public static Drift of(Grid floor, Map<Direction, String> symbols) {
        return new Drift(floor, symbols);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Tells whether a point is a cell of the rectangle. */
    public boolean contains(Point point) {
        return point.x() >= 0 && point.x() < width && point.y() >= 0 && point.y() < height;
    }

    /** Returns the directions of the obstacles on a point at a tick, in a new set; none outside the rectangle. */
    public Set<Direction> obstaclesAt(Point point, long tick) {
        Set<Direction> found = EnumSet.noneOf(Direction.class);
        if (contains(point)) {
            layers.forEach((direction, layer) -> {
                int lap = direction == Direction.UP || direction == Direction.DOWN ? height : width;
                Point origin = point.step(direction, -Math.floorMod(tick, lap));
                int x = Math.floorMod(origin.x(), width);
                int y = Math.floorMod(origin.y(), height);
                if (ColumnBits.liesOnItsSide(width, height) ? layer.get(y, x) : layer.get(x, y)) {
                    found.add(direction);
                }
            });
        }
        return found;
    }

    /** Returns a number of ticks after which every obstacle is back where it was. */
    long period() {
        int across = layer(Direction.LEFT).isEmpty() && layer(Direction.RIGHT).isEmpty() ? 1 : width;
        int down = layer(Direction.UP).isEmpty() && layer(Direction.DOWN).isEmpty() ? 1 : height;
        int divisor = across;
        for (int rest = down; rest != 0; ) {
            int next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        return (long) across / divisor * down;
    }

    /** Returns the cell next to a gate; for a cell, itself. */
    Point doorOf(Point point) {
        Point door =
                new Point(Math.max(0, Math.min(point.x(), width - 1)), Math.max(0, Math.min(point.y(), height - 1)));
        if (door.distanceTo(point) > 1) {
            throw new IllegalArgumentException(point + " is neither a cell nor a gate of " + width + " by " + height);
        }
        return door;
    }

    ColumnBits layer(Direction direction) {
        return Objects.requireNonNull(layers.get(direction));
    }

    /** Returns the lanes that run along the longer side, in the way that leads from one cell to another. */
    synchronized Lanes lanes(Point from, Point to) {
        Direction travel = ColumnBits.liesOnItsSide(width, height)
                ? (to.y() >= from.y() ? Direction.DOWN : Direction.UP)
                : (to.x() >= from.x() ? Direction.RIGHT : Direction.LEFT);
        Lanes lanes = lanesByTravel.get(travel);
        if (lanes == null) {
            lanes = new Lanes(this, travel);
            lanesByTravel.put(travel, lanes);
        }
        return lanes;
    }
}
