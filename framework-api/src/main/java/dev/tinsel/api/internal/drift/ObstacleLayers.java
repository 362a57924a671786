package dev.tinsel.api.internal.drift;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Numbers;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The obstacles of a {@code Drift} at tick 0, as a set of cells for each direction. It keeps the {@link ObstacleMasks}
 * that searches have needed, so that later ones reuse them. It is thread-safe.
 */
public final class ObstacleLayers {
    private final int width;
    private final int height;
    private final Map<Direction, ColumnBits> layers = new EnumMap<>(Direction.class);
    private final Map<Direction, ObstacleMasks> masksByTravel = new EnumMap<>(Direction.class);

    /**
     * Reads the obstacles from a grid.
     *
     * @param symbols for each direction, the symbols of the obstacles that move that way
     */
    public ObstacleLayers(Grid floor, Map<Direction, String> symbols) {
        width = floor.width();
        height = floor.height();
        for (Direction direction : Direction.values()) {
            layers.put(direction, new ColumnBits(floor.cellsOf(symbols.getOrDefault(direction, "")), width, height));
        }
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
                if (ColumnBits.swapsAxes(width, height) ? layer.get(y, x) : layer.get(x, y)) {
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
        return Numbers.lcm(across, down);
    }

    /** Throws an {@link IllegalArgumentException} for a point that is neither in the rectangle nor next to a side. */
    public void requireCellOrGate(Point point) {
        if (nearestCell(point).distanceTo(point) > 1) {
            throw new IllegalArgumentException(point + " is neither a cell nor a gate of " + width + " by " + height);
        }
    }

    /** Returns the cell next to a gate; for a cell, itself. */
    Point doorOf(Point point) {
        requireCellOrGate(point);
        return nearestCell(point);
    }

    private Point nearestCell(Point point) {
        return new Point(Math.max(0, Math.min(point.x(), width - 1)), Math.max(0, Math.min(point.y(), height - 1)));
    }

    ColumnBits layer(Direction direction) {
        return Objects.requireNonNull(layers.get(direction));
    }

    /** Returns the masks for a crossing along the longer side, in the direction that leads from one cell to another. */
    synchronized ObstacleMasks masks(Point from, Point to) {
        Direction travel = ColumnBits.swapsAxes(width, height)
                ? (to.y() >= from.y() ? Direction.DOWN : Direction.UP)
                : (to.x() >= from.x() ? Direction.RIGHT : Direction.LEFT);
        ObstacleMasks masks = masksByTravel.get(travel);
        if (masks == null) {
            masks = new ObstacleMasks(this, travel);
            masksByTravel.put(travel, masks);
        }
        return masks;
    }
}
