package dev.tinsel.donut;

import dev.tinsel.api.Point;

/** A rectangle of cells. The right and bottom bounds lie just outside it. */
record Box(int left, int top, int right, int bottom) {
    static final Box NONE = new Box(0, 0, 0, 0);

    boolean contains(Point point) {
        return point.x() >= left && point.x() < right && hasRow(point.y());
    }

    boolean hasRow(int y) {
        return y >= top && y < bottom;
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }
}
