package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives pairs of non-negative ints ids from 0, in the order in which they are first seen. Pairs below {@link #NEAR} are
 * looked up in a two-dimensional array. Larger ones, whose rows would be mostly empty, go into a hash table.
 */
public final class PairNumbering {
    public static final int NEAR = 1024;

    /** The array, row by row. Each slot holds an id plus 1, or 0 while it is free. */
    private int[] slots = new int[0];

    private int height;
    private int width;

    private final Map<Long, Integer> far = new HashMap<>();
    private int[] halves;
    private int size;

    /** Starts with room for a number of pairs. */
    public PairNumbering(int room) {
        halves = new int[2 * room];
    }

    /** Returns the id of a pair. A new pair gets the next one. */
    public int idOf(int first, int second) {
        if (first >= height || second >= width) {
            return idOutsideArray(first, second);
        }
        int slot = first * width + second;
        if (slots[slot] == 0) {
            slots[slot] = add(first, second) + 1;
        }
        return slots[slot] - 1;
    }

    private int idOutsideArray(int first, int second) {
        if (first >= NEAR || second >= NEAR) {
            // Multiplying keeps the pairs distinct, and spreads the hashes that Long would make by folding the halves.
            long key = ((long) first << Integer.SIZE | second) * 0x9E3779B97F4A7C15L;
            return far.computeIfAbsent(key, unused -> add(first, second));
        }
        resize(Math.max(height, roomFor(first)), Math.max(width, roomFor(second)));
        return idOf(first, second);
    }

    /** Returns the first number of the pair that has an id. */
    public int first(int id) {
        return halves[2 * id];
    }

    /** Returns the second number of that pair. */
    public int second(int id) {
        return halves[2 * id + 1];
    }

    private void resize(int newHeight, int newWidth) {
        int[] larger = new int[newHeight * newWidth];
        for (int row = 0; row < height; row++) {
            System.arraycopy(slots, row * width, larger, row * newWidth, width);
        }
        slots = larger;
        height = newHeight;
        width = newWidth;
    }

    private static int roomFor(int index) {
        return 2 * Integer.highestOneBit(index | 32);
    }

    private int add(int first, int second) {
        if (2 * size == halves.length) {
            halves = Arrays.copyOf(halves, Capacity.doubled(halves.length));
        }
        halves[2 * size] = first;
        halves[2 * size + 1] = second;
        return size++;
    }
}
