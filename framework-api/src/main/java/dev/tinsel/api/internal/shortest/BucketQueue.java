package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.BinaryHeap;
import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;

/**
 * A priority queue of ids with non-negative keys: a circular bucket queue, as in Dial's algorithm.
 *
 * <p>Most keys are at most one step's cost above the <em>floor</em>, the last key removed. Each such key has a bucket,
 * a linked list, so adding and removing compare nothing. The buckets form a ring that is indexed by the key's low bits,
 * and that grows to span the dearest step. A key too far above the floor goes to a {@link BinaryHeap}. So does one
 * below it, which only an inconsistent estimate gives.
 */
final class BucketQueue {
    private static final int LONGEST_RING = 1 << 13;
    /** Ends a list. No entry has this slot. */
    private static final int END = 0;

    private final BinaryHeap others = new BinaryHeap();
    /** The first slot of each key's list. */
    private int[] ring = new int[Long.SIZE];
    /** A bit for each list that is not empty. */
    private long[] used = new long[1];

    private long floor;
    private int inRing;

    /** The entries: an id in the lower half, and in the upper the next slot of its list, or of the free slots. */
    private long[] entries = new long[Capacity.FIRST];

    private int slots = 1;
    private int free = END;

    void add(long key, int id) {
        long ahead = key - floor;
        if (ahead < 0 || ahead >= ring.length) {
            if (ahead < 0 || ahead >= LONGEST_RING) {
                others.add(key, id);
                return;
            }
            widenRing(2 * Integer.highestOneBit((int) ahead));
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
        inRing++;
    }

    /** Removes an id with the least key, unless that is above a limit: then it returns {@link ExpansionOrder#NONE}. */
    int removeLeast(long limit) {
        if (inRing == 0) {
            return others.isEmpty() ? ExpansionOrder.NONE : removeOther(limit);
        }
        int list = firstList();
        long key = floor + ((list - floor) & (ring.length - 1));
        if (!others.isEmpty() && others.leastKey() < key) {
            return removeOther(limit);
        }
        if (key > limit) {
            return ExpansionOrder.NONE;
        }
        floor = key;
        int slot = ring[list];
        long entry = entries[slot];
        int next = (int) (entry >>> Integer.SIZE);
        ring[list] = next;
        used[list >>> 6] ^=
                (long) ((next - 1) >>> (Integer.SIZE - 1)) << list; // Clears the bit at END, without a branch.
        entries[slot] = (long) free << Integer.SIZE;
        free = slot;
        inRing--;
        return (int) entry;
    }

    private int removeOther(long limit) {
        if (others.leastKey() > limit) {
            return ExpansionOrder.NONE;
        }
        floor = Math.max(floor, others.leastKey());
        return others.removeLeast();
    }

    /** Returns the first list that is not empty, going round the ring from the floor's. */
    private int firstList() {
        int word = ((int) floor >>> 6) & (used.length - 1);
        long bits = used[word] & (-1L << floor);
        while (bits == 0) {
            word = (word + 1) & (used.length - 1);
            bits = used[word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    private void widenRing(int length) {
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
