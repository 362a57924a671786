package dev.tinsel.api.internal.flood;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.Bits;
import java.util.List;

/**
 * The open cells of a grid after dead-end filling: closing, again and again, each unmarked cell with fewer than two
 * open neighbours. No shortest route between marks enters a dead end, and most of a maze is one. Filling 64 cells at a
 * time is far cheaper than flooding them, and stops when a pass no longer closes enough to pay.
 */
final class DeadEndFilling {
    /** Words in a row. Each row ends in a closed cell, and there is a closed row above and below. */
    private final int stride;

    private final long[] open;
    private final long[] marked;

    DeadEndFilling(Grid grid, String openSymbols, List<Point> marks) {
        stride = grid.width() / Long.SIZE + 1;
        open = new long[stride * (grid.height() + 2)];
        marked = new long[open.length];
        long[] cells = grid.cellsOf(openSymbols).toLongArray();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x += Long.SIZE) {
                open[index(x, y)] = Bits.slice(cells, y * grid.width() + x, grid.width() - x);
            }
        }
        for (Point mark : marks) {
            if (!grid.contains(mark)) {
                throw new IllegalArgumentException("The mark " + mark + " is off the grid");
            }
            marked[index(mark.x(), mark.y())] |= 1L << mark.x();
            open[index(mark.x(), mark.y())] |= 1L << mark.x();
        }
        // Flooding a cell costs about as much as a pass spends on three words.
        long filled;
        do {
            filled = fillDeadEnds();
        } while (3 * filled > open.length);
    }

    /** Returns the 64 cells of a row from a column that is a multiple of 64. */
    long word(int x, int y) {
        return open[index(x, y)];
    }

    /** Closes each unmarked cell with fewer than two open neighbours; returns how many. */
    private long fillDeadEnds() {
        long[] words = open;
        int row = stride;
        long filled = 0;
        long before = 0;
        for (int i = row; i < words.length - row; i++) {
            long here = words[i];
            long left = here << 1 | before >>> (Long.SIZE - 1);
            long right = here >>> 1 | words[i + 1] << (Long.SIZE - 1);
            long above = words[i - row];
            long below = words[i + row];
            long dead = here & ~((left & right) | (above & below) | ((left | right) & (above | below)) | marked[i]);
            words[i] = here ^ dead;
            filled += Long.bitCount(dead);
            before = here;
        }
        return filled;
    }

    private int index(int x, int y) {
        return (y + 1) * stride + x / Long.SIZE;
    }
}
