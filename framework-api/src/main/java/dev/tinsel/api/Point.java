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
    /**
     * Returns the neighbour in a direction.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public Point step(Direction direction) {
        return new Point(Math.addExact(x, direction.dx), Math.addExact(y, direction.dy));
    }

    /**
     * Returns the point some steps away in a direction; backwards if they are negative.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public Point step(Direction direction, int steps) {
        return new Point(
                Math.toIntExact(x + (long) direction.dx * steps), Math.toIntExact(y + (long) direction.dy * steps));
    }

    /**
     * Returns the four points that are one step away, clockwise from up.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public List<Point> neighbours() {
        return List.of(
                new Point(x, Math.decrementExact(y)),
                new Point(Math.incrementExact(x), y),
                new Point(x, Math.incrementExact(y)),
                new Point(Math.decrementExact(x), y));
    }

    /**
     * Returns the eight points that touch this one at a side or a corner, clockwise from up.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public List<Point> around() {
        int above = Math.decrementExact(y);
        int right = Math.incrementExact(x);
        int below = Math.incrementExact(y);
        int left = Math.decrementExact(x);
        return List.of(
                new Point(x, above),
                new Point(right, above),
                new Point(right, y),
                new Point(right, below),
                new Point(x, below),
                new Point(left, below),
                new Point(left, y),
                new Point(left, above));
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
