package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.Point;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a {@link GridSearch} has found. Many callers only run through them, so the table that finds a cell's
 * id is made when it is first needed. It has a slot for each cell of the grid or, if few were found, is a
 * hash table with linear probing.
 */
final class FoundCells implements FoundStates<Point> {
    private final int width;
    private final int height;
    private final long[] entries;
    private final int size;
    /** Each holds an id plus 1, or 0 while it is free. */
    private volatile int @Nullable [] slots;

    /** @param entries by id, as {@link #entry} makes them; those after {@code size} are ignored */
    FoundCells(int width, int height, long[] entries, int size) {
        this.width = width;
        this.height = height;
        this.entries = entries;
        this.size = size;
    }

    /** Packs a cell, which is {@code y * width + x}, and its cost. */
    static long entry(int cell, long cost) {
        return cost << Integer.SIZE | cell;
    }

    static int cellOf(long entry) {
        return (int) entry;
    }

    static long costOf(long entry) {
        return entry >>> Integer.SIZE;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Point state(int id) {
        int cell = cellOf(entries[id]);
        return new Point(cell % width, cell / width);
    }

    @Override
    public long cost(int id) {
        return costOf(entries[id]);
    }

    @Override
    public int find(Object state) {
        if (state instanceof Point at && at.x() >= 0 && at.x() < width && at.y() >= 0 && at.y() < height) {
            int[] table = slots();
            return table[slotOf(at.y() * width + at.x(), table)] - 1;
        }
        return -1;
    }

    private int[] slots() {
        int[] table = slots;
        if (table == null) {
            table = new int[(int) Math.min((long) width * height, 4L * size + 1)];
            for (int id = 0; id < size; id++) {
                table[slotOf(cellOf(entries[id]), table)] = id + 1;
            }
            slots = table;
        }
        return table;
    }

    /** Returns the slot that holds a cell's id, or else the free one where that belongs. */
    private int slotOf(int cell, int[] table) {
        if (table.length == width * height) {
            return cell;
        }
        int slot = (int) ((Integer.toUnsignedLong(cell * 0x9E3779B9) * table.length) >>> Integer.SIZE);
        while (table[slot] != 0 && cellOf(entries[table[slot] - 1]) != cell) {
            slot = slot + 1 == table.length ? 0 : slot + 1;
        }
        return slot;
    }
}
