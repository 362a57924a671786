package dev.tinsel.api.internal.flood;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.Bits;
import java.util.List;

/**
 * The cells of a grid that a flood may enter, a bit for each. Cells are numbered row by row. Each row is padded to whole
 * words and ends in a closed cell, and there is a closed row above and below, so every open cell has four neighbours.
 *
 * <p>Dead ends are closed from the start, since no shortest route between marks enters one, and most of a maze is one.
 * Filling them 64 cells at a time is far cheaper than flooding them.
 */
final class OpenCells {
    private final int wordsPerRow;
    private final long[] open;
    private final long[] marked;

    OpenCells(Grid grid, String openSymbols, List<Point> marks) {
        wordsPerRow = grid.width() / Long.SIZE + 1;
        open = new long[Math.multiplyExact(rowLength(), grid.height() + 2) / Long.SIZE];
        marked = new long[open.length];
        long[] cells = grid.cellsOf(openSymbols).toLongArray();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x += Long.SIZE) {
                open[cellOf(x, y) / Long.SIZE] = Bits.slice(cells, y * grid.width() + x, grid.width() - x);
            }
        }
        for (Point mark : marks) {
            if (!grid.contains(mark)) {
                throw new IllegalArgumentException("The mark " + mark + " is off the grid");
            }
            int cell = cellOf(mark.x(), mark.y());
            marked[cell >>> 6] |= 1L << cell;
            reopen(cell);
        }
        // Flooding a cell costs about as much as a pass spends on three words.
        long filled;
        do {
            filled = fillDeadEnds();
        } while (3 * filled > open.length);
    }

    /** Returns the difference between the numbers of a cell and of the one below it. */
    int rowLength() {
        return wordsPerRow * Long.SIZE;
    }

    int cellOf(int x, int y) {
        return (y + 1) * rowLength() + x;
    }

    Point pointOf(int cell) {
        return new Point(cell % rowLength(), cell / rowLength() - 1);
    }

    /** Returns 1 for an open cell, and otherwise 0. */
    int oneIfOpen(int cell) {
        return (int) (open[cell >>> 6] >>> cell) & 1;
    }

    boolean isOpenAndUnmarked(int cell) {
        return ((open[cell >>> 6] & ~marked[cell >>> 6]) >>> cell & 1) != 0;
    }

    void close(int cell) {
        open[cell >>> 6] &= ~(1L << cell);
    }

    void reopen(int cell) {
        open[cell >>> 6] |= 1L << cell;
    }

    /** Closes each unmarked cell with fewer than two open neighbours; returns how many. */
    private long fillDeadEnds() {
        long[] words = open;
        int row = wordsPerRow;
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
}
