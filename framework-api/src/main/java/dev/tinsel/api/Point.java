package dev.tinsel.api;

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
