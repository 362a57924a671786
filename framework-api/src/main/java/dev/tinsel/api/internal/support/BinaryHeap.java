package dev.tinsel.api.internal.support;

import java.util.Arrays;

/** A binary min-heap of {@code int} ids with {@code long} keys, in two arrays of primitives. */
public final class BinaryHeap {
    private long[] keys = new long[Capacity.FIRST];
    private int[] ids = new int[Capacity.FIRST];
    private int size;

    /** Tells whether it holds no entry. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns the least key. The heap must not be empty. */
    public long leastKey() {
        return keys[0];
    }

    /** Adds an entry. */
    public void add(long key, int id) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, Capacity.doubled(size));
            ids = Arrays.copyOf(ids, keys.length);
        }
        siftUp(size++, key, id);
    }

    /**
     * Removes the entry with the least key, and returns its id. This is bottom-up deletion: the gap at the root moves
     * down to a leaf, and the last entry is sifted up from there.
     */
    public int removeLeast() {
        int least = ids[0];
        size--;
        int gap = 0;
        for (int child = 1; child < size; child = 2 * gap + 1) {
            int lesser = child + Bits.oneIfLess(keys[child + 1], keys[child]);
            keys[gap] = keys[lesser];
            ids[gap] = ids[lesser];
            gap = lesser;
        }
        if (gap < size) {
            siftUp(gap, keys[size], ids[size]);
        }
        return least;
    }

    /**
     * Puts an entry into a gap, or above it. Among equal keys the newest goes first, which leads A* to its goal sooner.
     */
    private void siftUp(int from, long key, int id) {
        int gap = from;
        while (gap > 0 && keys[(gap - 1) / 2] >= key) {
            int parent = (gap - 1) / 2;
            keys[gap] = keys[parent];
            ids[gap] = ids[parent];
            gap = parent;
        }
        keys[gap] = key;
        ids[gap] = id;
    }
}
