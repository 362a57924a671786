package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;

/**
 * A circular bucket queue, as in Dial's algorithm, for keys that lie a little above a <em>floor</em>, which only rises.
 * Each key has a bucket, a linked list with the newest id first, so adding and removing compare nothing. The buckets
 * form a ring that is indexed by the key's low bits, and that grows to span all keys.
 */
final class BucketRing {
    static final int SHORTEST = Long.SIZE;
    static final int LONGEST = 1 << 12;
    /** Ends a list. No entry has this slot. */
    private static final int END = 0;

    /** The first slot of each key's list. */
    private int[] ring = new int[SHORTEST];
    /** A bit for each list that is not empty. */
    private long[] used = new long[1];
    /** The entries: an id in the lower half, and in the upper the next slot of its list, or of the free slots. */
    private long[] entries = new long[Capacity.FIRST];

    private int slots = 1;
    private int free = END;

    void add(long key, int id, long floor) {
        if (key - floor >= ring.length) {
            widen(Math.max(2 * Integer.highestOneBit((int) (key - floor)), Math.min(8 * ring.length, LONGEST)), floor);
        }
        int slot = free;
        if (slot == END) {
            slot = newSlot();
        } else {
            free = (int) (entries[slot] >>> Integer.SIZE);
        }
        int list = (int) key & (ring.length - 1);
        entries[slot] = (long) ring[list] << Integer.SIZE | id;
        ring[list] = slot;
        used[list >>> 6] |= 1L << list;
    }

    /** Returns the least key, going round the ring from the floor. There must be one. */
    long leastKey(long floor) {
        int word = ((int) floor >>> 6) & (used.length - 1);
        long bits = used[word] & (-1L << floor);
        while (bits == 0) {
            word = (word + 1) & (used.length - 1);
            bits = used[word];
        }
        int list = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        return floor + ((list - floor) & (ring.length - 1));
    }

    /** Removes the newest id of a key. */
    int remove(long key) {
        int list = (int) key & (ring.length - 1);
        int slot = ring[list];
        long entry = entries[slot];
        int next = (int) (entry >>> Integer.SIZE);
        ring[list] = next;
        // Clears the bit at END, without a branch.
        used[list >>> 6] ^= (long) ((next - 1) >>> (Integer.SIZE - 1)) << list;
        entries[slot] = (long) free << Integer.SIZE;
        free = slot;
        return (int) entry;
    }

    private void widen(int length, long floor) {
        int[] oldRing = ring;
        long[] oldUsed = used;
        ring = new int[length];
        used = new long[length / Long.SIZE];
        for (int word = 0; word < oldUsed.length; word++) {
            for (long bits = oldUsed[word]; bits != 0; bits &= bits - 1) {
                int old = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                int list = (int) (floor + ((old - floor) & (oldRing.length - 1))) & (length - 1);
                ring[list] = oldRing[old];
                used[list >>> 6] |= 1L << list;
            }
        }
    }

    private int newSlot() {
        if (slots == entries.length) {
            entries = Arrays.copyOf(entries, Capacity.grown(slots));
        }
        return slots++;
    }
}
