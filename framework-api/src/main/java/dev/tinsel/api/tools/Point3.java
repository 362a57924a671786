package dev.tinsel.api.tools;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point in three dimensions, or an offset between two.
 *
 * <pre>{@code
 * Point3 corner = Input.of("1,2,-2").linesAs(Point3.class).get(0);
 * long steps = corner.distanceTo(new Point3(0, 0, 0)); // 5
 * long squared = corner.squaredDistanceTo(new Point3(0, 0, 0)); // 9
 * }</pre>
 *
 * @param x the first coordinate
 * @param y the second
 * @param z the third
 */
public record Point3(int x, int y, int z) {
    /**
     * Returns the six points that are one step away along an axis.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public List<Point3> neighbours() {
        return List.of(
                new Point3(Math.decrementExact(x), y, z),
                new Point3(Math.incrementExact(x), y, z),
                new Point3(x, Math.decrementExact(y), z),
                new Point3(x, Math.incrementExact(y), z),
                new Point3(x, y, Math.decrementExact(z)),
                new Point3(x, y, Math.incrementExact(z)));
    }

    /**
     * Adds an offset.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public Point3 plus(Point3 offset) {
        return new Point3(Math.addExact(x, offset.x), Math.addExact(y, offset.y), Math.addExact(z, offset.z));
    }

    /**
     * Returns the offset that leads from another point to this one.
     *
     * @throws ArithmeticException if a coordinate outgrows an {@code int}
     */
    public Point3 minus(Point3 other) {
        return new Point3(
                Math.subtractExact(x, other.x), Math.subtractExact(y, other.y), Math.subtractExact(z, other.z));
    }

    /** Returns the number of steps along the axes to another point: the Manhattan distance. */
    public long distanceTo(Point3 other) {
        return Math.abs((long) x - other.x) + Math.abs((long) y - other.y) + Math.abs((long) z - other.z);
    }

    /**
     * Returns the square of the straight-line distance to another point. It sorts as that distance does, and is exact.
     *
     * @throws ArithmeticException if it does not fit in a {@code long}
     */
    public long squaredDistanceTo(Point3 other) {
        return Math.addExact(Math.addExact(squaredGap(x, other.x), squaredGap(y, other.y)), squaredGap(z, other.z));
    }

    // Written out, like hashCode: linking a record's generated methods takes a cold JVM longer than solving a puzzle.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point3 that && x == that.x && y == that.y && z == that.z;
    }

    // The generated hash, in powers of 31, gives a cube of 100 by 100 by 100 fewer than 100,000 distinct values.
    @Override
    public int hashCode() {
        return x * 0x9E3779B1 + y * 0x85EBCA6B + z * 0xC2B2AE35;
    }

    private static long squaredGap(long a, long b) {
        return Math.multiplyExact(a - b, a - b);
    }
}
