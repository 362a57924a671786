package dev.tinsel.api;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** All points of a {@link Grid}, each made when it is asked for. */
final class GridPoints extends AbstractList<Point> implements RandomAccess {
    private final Grid grid;

    GridPoints(Grid grid) {
        this.grid = grid;
    }

    @Override
    public Point get(int cell) {
        return grid.pointOf(cell);
    }

    @Override
    public int size() {
        return grid.width() * grid.height();
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return other instanceof Point point && grid.contains(point);
    }
}
