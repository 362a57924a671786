package dev.tinsel.api;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** All points of a {@link Point.Box} in reading order, each made when it is asked for. */
final class BoxPoints extends AbstractList<Point> implements RandomAccess {
    private final Point.Box box;
    private final int width;
    private final int size;

    BoxPoints(Point.Box box) {
        if (box.area() > Integer.MAX_VALUE) {
            throw new ArithmeticException(box + " has " + box.area() + " points, which is too many for a list");
        }
        this.box = box;
        width = box.width();
        size = (int) box.area();
    }

    @Override
    public Point get(int index) {
        Objects.checkIndex(index, size);
        return new Point(box.topLeft().x() + index % width, box.topLeft().y() + index / width);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return other instanceof Point point && box.contains(point);
    }
}
