package dev.tinsel.api.search;

import java.util.Arrays;

/**
 * A priority queue of ids under non-negative keys: a radix heap. An entry lies in the bucket of the highest bit in which
 * its key differs from the last key removed, so adding compares nothing, and an entry moves only towards bucket 0.
 *
 * <p>A key below the last one removed counts as equal to it. Only an inconsistent estimate gives one, and A* stays
 * exact, because the last key removed is itself a lower bound of the best route.
 */
final class Heap {
    private static final int END = -1;

    private final int[] firstOfBucket = new int[Long.SIZE];
    private long usedBuckets;
    private long least;

    // The entries, in linked lists: one for each bucket, and one of free slots.
    private long[] keys = new long[64];
    private int[] ids = new int[64];
    private int[] links = new int[64];
    private int slots;
    private int free = END;

    Heap() {
        Arrays.fill(firstOfBucket, END);
    }

    boolean isEmpty() {
        return usedBuckets == 0;
    }

    void add(long key, int id) {
        int slot = free;
        if (slot == END) {
            slot = newSlot();
        } else {
            free = links[slot];
        }
        keys[slot] = Math.max(key, least);
        ids[slot] = id;
        file(slot);
    }

    long leastKey() {
        if ((usedBuckets & 1) == 0) {
            spreadLowestBucket();
        }
        return least;
    }

    /** Removes an entry with the key that {@link #leastKey()} has just returned. */
    int removeLeast() {
        int slot = firstOfBucket[0];
        firstOfBucket[0] = links[slot];
        if (links[slot] == END) {
            usedBuckets &= ~1L;
        }
        links[slot] = free;
        free = slot;
        return ids[slot];
    }

    private void spreadLowestBucket() {
        int bucket = Long.numberOfTrailingZeros(usedBuckets);
        int first = firstOfBucket[bucket];
        firstOfBucket[bucket] = END;
        usedBuckets &= usedBuckets - 1;
        long lowest = Long.MAX_VALUE;
        for (int slot = first; slot != END; slot = links[slot]) {
            lowest = Math.min(lowest, keys[slot]);
        }
        least = lowest;
        for (int slot = first; slot != END; ) {
            int next = links[slot];
            file(slot);
            slot = next;
        }
    }

    private void file(int slot) {
        int bucket = Long.SIZE - Long.numberOfLeadingZeros(keys[slot] ^ least);
        links[slot] = firstOfBucket[bucket];
        firstOfBucket[bucket] = slot;
        usedBuckets |= 1L << bucket;
    }

    private int newSlot() {
        if (slots == keys.length) {
            keys = Arrays.copyOf(keys, Capacity.doubled(slots));
            ids = Arrays.copyOf(ids, keys.length);
            links = Arrays.copyOf(links, keys.length);
        }
        return slots++;
    }
}
