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
    private static final int[] NO_ROW = new int[0];

    /** Each slot holds an id plus 1, or 0 while it is free. */
    private int[][] rows = new int[0][];

    private final Map<Long, Integer> far = new HashMap<>();
    private int[] halves;
    private int size;

    /** Starts with room for a number of pairs. */
    public PairNumbering(int room) {
        halves = new int[2 * room];
    }

    /** Returns the id of a pair. A new pair gets the next one. */
    public int idOf(int first, int second) {
        if (first < rows.length && second < rows[first].length && rows[first][second] != 0) {
            return rows[first][second] - 1;
        }
        if (first >= NEAR || second >= NEAR) {
            // Multiplying keeps the pairs distinct, and spreads the hashes that Long would make by folding the halves.
            long key = ((long) first << Integer.SIZE | second) * 0x9E3779B97F4A7C15L;
            return far.computeIfAbsent(key, unused -> add(first, second));
        }
        rowOf(first, second)[second] = size + 1;
        return add(first, second);
    }

    /** Returns the first number of the pair that has an id. */
    public int first(int id) {
        return halves[2 * id];
    }

    /** Returns the second number of that pair. */
    public int second(int id) {
        return halves[2 * id + 1];
    }

    private int[] rowOf(int first, int second) {
        if (first >= rows.length) {
            int old = rows.length;
            rows = Arrays.copyOf(rows, roomFor(first));
            Arrays.fill(rows, old, rows.length, NO_ROW);
        }
        if (second >= rows[first].length) {
            rows[first] = Arrays.copyOf(rows[first], roomFor(second));
        }
        return rows[first];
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
