package dev.tinsel.api.internal.shortest;

/** A priority queue of a few ids, kept in order by insertion. Among equal keys the newest comes out first. */
final class SortedQueue {
    static final int CAPACITY = 16;

    /** In descending order, so that the least is removed from the end. */
    private final long[] keys = new long[CAPACITY];

    private final int[] ids = new int[CAPACITY];
    private int size;

    /** Returns a key by its place. The last comes out first. */
    long key(int index) {
        return keys[index];
    }

    int id(int index) {
        return ids[index];
    }

    void add(long key, int id) {
        int gap = size++;
        for (; gap > 0 && keys[gap - 1] < key; gap--) {
            keys[gap] = keys[gap - 1];
            ids[gap] = ids[gap - 1];
        }
        keys[gap] = key;
        ids[gap] = id;
    }

    int removeLeast() {
        return ids[--size];
    }
}
