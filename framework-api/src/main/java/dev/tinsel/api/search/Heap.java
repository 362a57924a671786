package dev.tinsel.api.search;

import java.util.Arrays;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of ids under non-negative keys: a radix heap, which compares almost nothing.
 *
 * <p>Keys are read as digits of six bits, and measured against a <em>floor</em>, the least key that the buckets last
 * held. An entry's <em>level</em> is the highest digit in which it differs from the floor, and its bucket is that digit's
 * value. So each bucket of level 0 holds one key. When those run out, the floor rises to the least key of the next
 * bucket, whose entries then spread over the lower levels.
 *
 * <p>Only an inconsistent estimate gives a key below the floor. Those wait in an ordinary heap, and go first.
 */
final class Heap {
    private static final int DIGIT = 6;
    private static final int LEVELS = (Long.SIZE + DIGIT - 1) / DIGIT;
    /** Ends a list. No entry has this slot. */
    private static final int END = 0;

    private int[] firstOfBucket = new int[3 << DIGIT];
    /** By level, a bit for each bucket that holds an entry. */
    private final long[] used = new long[LEVELS];

    private long floor;
    private int size;
    private @Nullable PriorityQueue<Low> belowFloor;

    // The entries, in linked lists: one for each bucket, and one of free slots.
    private long[] keys = new long[64];
    private int[] ids = new int[64];
    private int[] links = new int[64];
    private int slots = 1;
    private int free = END;

    private record Low(long key, int id) implements Comparable<Low> {
        @Override
        public int compareTo(Low other) {
            return key != other.key ? Long.compare(key, other.key) : Integer.compare(other.id, id);
        }
    }

    void add(long key, int id) {
        if (key < floor) {
            addBelowFloor(key, id);
            return;
        }
        int slot = free;
        if (slot == END) {
            slot = newSlot();
        } else {
            free = links[slot];
        }
        keys[slot] = key;
        ids[slot] = id;
        file(slot, key);
        size++;
    }

    /** Removes an id with the least key; returns {@link Order#NONE} if there is none whose key is within a limit. */
    int removeLeast(long limit) {
        if (belowFloor != null && !belowFloor.isEmpty()) {
            return belowFloor.element().key <= limit ? belowFloor.remove().id : Order.NONE;
        }
        if (size == 0) {
            return Order.NONE;
        }
        if (used[0] == 0) {
            spreadLowestBucket();
        }
        int bucket = Long.numberOfTrailingZeros(used[0]);
        int slot = firstOfBucket[bucket];
        floor = keys[slot];
        if (floor > limit) {
            return Order.NONE;
        }
        int next = links[slot];
        firstOfBucket[bucket] = next;
        used[0] ^= (long) ((next - 1) >>> (Integer.SIZE - 1)) << bucket; // Clears the bit at END, without a branch.
        links[slot] = free;
        free = slot;
        size--;
        return ids[slot];
    }

    private void addBelowFloor(long key, int id) {
        if (belowFloor == null) {
            belowFloor = new PriorityQueue<>();
        }
        belowFloor.add(new Low(key, id));
    }

    private void spreadLowestBucket() {
        int level = 1;
        while (used[level] == 0) {
            level++;
        }
        int bucket = level << DIGIT | Long.numberOfTrailingZeros(used[level]);
        int first = firstOfBucket[bucket];
        firstOfBucket[bucket] = END;
        used[level] &= used[level] - 1;
        long lowest = Long.MAX_VALUE;
        for (int slot = first; slot != END; slot = links[slot]) {
            lowest = Math.min(lowest, keys[slot]);
        }
        floor = lowest;
        for (int slot = first; slot != END; ) {
            int next = links[slot];
            file(slot, keys[slot]);
            slot = next;
        }
    }

    private void file(int slot, long key) {
        int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros((key ^ floor) | 1)) / DIGIT;
        int digit = (int) (key >>> (level * DIGIT)) & (Long.SIZE - 1);
        int bucket = level << DIGIT | digit;
        if (bucket >= firstOfBucket.length) {
            firstOfBucket = Arrays.copyOf(firstOfBucket, LEVELS << DIGIT);
        }
        links[slot] = firstOfBucket[bucket];
        firstOfBucket[bucket] = slot;
        used[level] |= 1L << digit;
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
