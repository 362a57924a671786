package dev.tinsel.api;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place on a {@link Grid}, or off it. Points sort in reading order: row by row, and each row from the left.
 *
 * <pre>{@code
 * Point first = Collections.min(Point.ORIGIN.neighbours()); // Point[x=0, y=-1]
 * }</pre>
 *
 * @param x the column, growing to the right from 0
 * @param y the row, growing downwards from 0
 */
public record Point(int x, int y) implements Comparable<Point> {
    /** The point (0, 0), which is a grid's top left corner. */
    public static final Point ORIGIN = new Point(0, 0);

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

    /** Compares in reading order: by {@code y}, and then by {@code x}. */
    @Override
    public int compareTo(Point other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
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

    /**
     * A rectangle of points, which includes both its corners and so is never empty.
     *
     * <pre>{@code
     * Point.Box box = new Point.Box(new Point(3, 1), new Point(1, 2));
     * Point corner = box.topLeft(); // Point[x=1, y=1]
     * int columns = box.width(); // 3
     * long cells = box.area(); // 6
     * boolean inside = box.contains(new Point(3, 2)); // true
     * Point second = box.points().get(1); // Point[x=2, y=1]
     * }</pre>
     *
     * @param topLeft the corner with the least coordinates
     * @param bottomRight the corner with the greatest
     */
    public record Box(Point topLeft, Point bottomRight) {
        /** Makes the box between any two opposite corners, in either order. */
        public Box(Point topLeft, Point bottomRight) {
            this.topLeft = new Point(Math.min(topLeft.x, bottomRight.x), Math.min(topLeft.y, bottomRight.y));
            this.bottomRight = new Point(Math.max(topLeft.x, bottomRight.x), Math.max(topLeft.y, bottomRight.y));
        }

        /**
         * Returns the bounds of some points: the smallest box that contains them all.
         *
         * <pre>{@code
         * int rows = Point.Box.of(List.of(new Point(4, -1), new Point(0, 2), new Point(9, 0))).height(); // 4
         * }</pre>
         *
         * @throws IllegalArgumentException if there are none
         */
        public static Box of(Collection<Point> points) {
            if (points.isEmpty()) {
                throw new IllegalArgumentException("There are no points, so they have no bounds");
            }
            IntSummaryStatistics xs = points.stream().mapToInt(Point::x).summaryStatistics();
            IntSummaryStatistics ys = points.stream().mapToInt(Point::y).summaryStatistics();
            return new Box(new Point(xs.getMin(), ys.getMin()), new Point(xs.getMax(), ys.getMax()));
        }

        /**
         * Returns the number of columns.
         *
         * @throws ArithmeticException if it outgrows an {@code int}
         */
        public int width() {
            return Math.toIntExact(columns());
        }

        /**
         * Returns the number of rows.
         *
         * @throws ArithmeticException if it outgrows an {@code int}
         */
        public int height() {
            return Math.toIntExact(rows());
        }

        /**
         * Returns the number of points.
         *
         * @throws ArithmeticException if it outgrows a {@code long}
         */
        public long area() {
            return Math.multiplyExact(columns(), rows());
        }

        /** Tells whether a point lies in the box, its edges included. */
        public boolean contains(Point point) {
            return topLeft.x <= point.x && point.x <= bottomRight.x && topLeft.y <= point.y && point.y <= bottomRight.y;
        }

        /**
         * Returns every point, in reading order. The list makes each point when it is asked for it.
         *
         * @throws ArithmeticException if their number outgrows an {@code int}
         */
        public List<Point> points() {
            return new BoxPoints(this);
        }

        long columns() {
            return 1L + bottomRight.x - topLeft.x;
        }

        long rows() {
            return 1L + bottomRight.y - topLeft.y;
        }
    }
}
