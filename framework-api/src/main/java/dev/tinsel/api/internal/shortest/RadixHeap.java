package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.BinaryHeap;
import dev.tinsel.api.internal.support.Bits;
import dev.tinsel.api.internal.support.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of ids with non-negative keys. It is fast because a search seldom adds a key below the
 * <em>floor</em>, the highest key removed so far. Of the others, the newest comes out first among equals.
 *
 * <p>Keys are read as numbers in base 64. A key's <em>level</em> is the highest digit in which it differs from the
 * floor, and each level has a bucket, a linked list, for each value of that digit. So a bucket on level 0 holds a single
 * key, and taking from it compares nothing. Once level 0 is empty, the floor rises to the least key of the next bucket,
 * which moves the rest of that bucket to lower levels. Small steps mostly stay on level 0, and even steps in the millions
 * move only a few times.
 */
final class RadixHeap {
    private static final int DIGIT_BITS = 6;
    private static final int BASE = 1 << DIGIT_BITS;
    /** Ends a list. No entry has this slot. */
    private static final int END = 0;

    /** The first slot of each bucket, level after level. */
    private int[] buckets = new int[BASE];
    /** For each level, a bit for each bucket that is not empty. */
    private long[] used = new long[1];

    /** Each entry's key, by its slot. */
    private long[] keys = new long[Capacity.FIRST];
    /** Each entry's id in the lower half, and in the upper the next slot of its bucket, or of the free slots. */
    private long[] links = new long[Capacity.FIRST];

    private int slots = 1;
    private int free = END;
    private int size;
    private long floor;
    private long removedKey;
    /** The keys below the floor, which only an inconsistent estimate gives. */
    private @Nullable BinaryHeap belowFloor;

    boolean isEmpty() {
        return size == 0;
    }

    void add(long key, int id) {
        size++;
        if (key < floor) {
            belowFloor = belowFloor == null ? new BinaryHeap() : belowFloor;
            belowFloor.add(key, id);
            return;
        }
        int slot = takeSlot();
        keys[slot] = key;
        putInBucket(slot, key, id);
    }

    /** Removes an id with the least key. There must be one. */
    int removeLeast() {
        size--;
        if (belowFloor != null && !belowFloor.isEmpty()) {
            removedKey = belowFloor.leastKey();
            return belowFloor.removeLeast();
        }
        int slot = used[0] != 0 ? takeFromLevel0() : takeFromHigherLevel();
        int id = id(slot);
        link(slot, 0, free);
        free = slot;
        floor = keys[slot];
        removedKey = floor;
        return id;
    }

    /** Returns the key of the id that was removed last. */
    long removedKey() {
        return removedKey;
    }

    private int takeFromLevel0() {
        int digit = Long.numberOfTrailingZeros(used[0]);
        int slot = buckets[digit];
        buckets[digit] = next(slot);
        used[0] ^= (long) (1 - Bits.oneIfDifferent(next(slot), END)) << digit;
        return slot;
    }

    private int takeFromHigherLevel() {
        int level = 1;
        while (used[level] == 0) {
            level++;
        }
        int bucket = level * BASE + Long.numberOfTrailingZeros(used[level]);
        int newest = buckets[bucket];
        buckets[bucket] = END;
        used[level] &= used[level] - 1;
        if (next(newest) == END) {
            return newest;
        }
        moveDown(newest);
        return takeFromLevel0();
    }

    /** Raises the floor to the least key of a list, and puts its entries into their new buckets, the oldest first. */
    private void moveDown(int newest) {
        int oldest = END;
        long least = Long.MAX_VALUE;
        for (int slot = newest; slot != END; ) {
            int older = next(slot);
            least = Math.min(least, keys[slot]);
            link(slot, id(slot), oldest);
            oldest = slot;
            slot = older;
        }
        floor = least;
        for (int slot = oldest; slot != END; ) {
            int newer = next(slot);
            putInBucket(slot, keys[slot], id(slot));
            slot = newer;
        }
    }

    private void putInBucket(int slot, long key, int id) {
        int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros((key ^ floor) | 1)) / DIGIT_BITS;
        if (level >= used.length) {
            addLevelsUpTo(level);
        }
        int digit = (int) (key >>> (level * DIGIT_BITS)) & (BASE - 1);
        link(slot, id, buckets[level * BASE + digit]);
        buckets[level * BASE + digit] = slot;
        used[level] |= 1L << digit;
    }

    private int takeSlot() {
        if (free != END) {
            int slot = free;
            free = next(slot);
            return slot;
        }
        if (slots == keys.length) {
            addSlots();
        }
        return slots++;
    }

    // Growing has methods of its own, so that the JIT inlines the common paths without it.
    private void addLevelsUpTo(int level) {
        used = Arrays.copyOf(used, level + 1);
        buckets = Arrays.copyOf(buckets, used.length * BASE);
    }

    private void addSlots() {
        keys = Arrays.copyOf(keys, Capacity.grown(keys.length));
        links = Arrays.copyOf(links, keys.length);
    }

    private void link(int slot, int id, int next) {
        links[slot] = (long) next << Integer.SIZE | id;
    }

    private int id(int slot) {
        return (int) links[slot];
    }

    private int next(int slot) {
        return (int) (links[slot] >>> Integer.SIZE);
    }
}
