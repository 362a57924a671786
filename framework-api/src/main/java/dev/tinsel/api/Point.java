package dev.tinsel.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place on a {@link Grid}, or off it.
 *
 * @param x the column, growing to the right from 0
 * @param y the row, growing downwards from 0
 */
public record Point(int x, int y) {
    /** Returns the neighbour in a direction. */
    public Point step(Direction direction) {
        return step(direction, 1);
    }

    /** Returns the point some steps away in a direction; backwards if they are negative. */
    public Point step(Direction direction, int steps) {
        return new Point(x + direction.dx * steps, y + direction.dy * steps);
    }

    /** Returns the four points that are one step away, clockwise from up. */
    public List<Point> neighbours() {
        return List.of(new Point(x, y - 1), new Point(x + 1, y), new Point(x, y + 1), new Point(x - 1, y));
    }

    /** Returns the eight points that touch this one at a side or a corner, clockwise from up. */
    public List<Point> around() {
        return List.of(
                new Point(x, y - 1),
                new Point(x + 1, y - 1),
                new Point(x + 1, y),
                new Point(x + 1, y + 1),
                new Point(x, y + 1),
                new Point(x - 1, y + 1),
                new Point(x - 1, y),
                new Point(x - 1, y - 1));
    }

    /**
     * Adds an offset.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public Point plus(Point offset) {
        return new Point(Math.addExact(x, offset.x), Math.addExact(y, offset.y));
    }

    /**
     * Returns the offset that leads from another point to this one.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public Point minus(Point other) {
        return new Point(Math.subtractExact(x, other.x), Math.subtractExact(y, other.y));
    }

    /**
     * Multiplies both coordinates.
     *
     * @throws ArithmeticException if one outgrows an {@code int}
     */
    public Point times(int factor) {
        return new Point(Math.multiplyExact(x, factor), Math.multiplyExact(y, factor));
    }

    /** Returns the number of steps to another point when nothing is in the way: the Manhattan distance. */
    public long distanceTo(Point other) {
        return Math.abs((long) x - other.x) + Math.abs((long) y - other.y);
    }

    // Written out, like hashCode: linking a record's generated methods takes a cold JVM longer than solving a puzzle.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that && x == that.x && y == that.y;
    }

    // The generated 31 * x + y gives a 500 by 500 grid only 16,000 distinct hashes.
    @Override
    public int hashCode() {
        return x * 0x9E3779B1 + y * 0x85EBCA6B;
    }
}
