package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.PagedList;

/**
 * Gives {@code long}s ids from 0, in the order in which they are first seen. It uses a direct-address table if they all
 * lie below a limit, and otherwise a hash table with linear probing.
 */
public final class PackedNumbering {
    /** Stands for no limit. */
    public static final int SPARSE = 0;

    /** Below this many slots, room is cheaper than rehashing and collisions, and a table grows eightfold. */
    private static final int SMALL = 1 << 19;

    private final boolean dense;
    /**
     * Each slot holds an id plus 1, or 0 while it is free. A hash table has more slots than ids, so the bits above an
     * index are spare. They hold more of the hash, which saves fetching most states that only collide.
     */
    private int[] slots;

    private final PagedList.OfLong states = new PagedList.OfLong();

    @SuppressWarnings({"UnusedVariable", "unused"}) // Without it, the JIT would drop the reads of prefetch.
    private int prefetched;

    /**
     * Starts with no states.
     *
     * @param limit the bound that all states lie below, or {@link #SPARSE}
     */
    public PackedNumbering(int limit) {
        dense = limit != SPARSE;
        slots = new int[dense ? limit : 128];
    }

    /** Returns the id of a state. A new state gets the next one. */
    public int idOf(long state) {
        return dense ? denseId(state) : hashedId(state);
    }

    /** Reads the slots of states that are about to be hashed, which brings them into the processor's cache. */
    public void prefetch(long[] coming, int count) {
        int[] table = slots;
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += table[hash(coming[i]) & (table.length - 1)];
        }
        prefetched = sum;
    }

    /** Returns the state that has an id. */
    public long state(int id) {
        return states.get(id);
    }

    private int denseId(long state) {
        if (state < 0 || state >= slots.length) {
            throw new IllegalArgumentException("The state " + state + " is outside dense(" + slots.length + ")");
        }
        if (slots[(int) state] == 0) {
            states.add(state);
            slots[(int) state] = states.size();
        }
        return slots[(int) state] - 1;
    }

    private int hashedId(long state) {
        int[] table = slots;
        int mask = table.length - 1;
        int hash = hash(state);
        int slot = hash & mask;
        for (int held = table[slot]; held != 0; held = table[slot]) {
            if (((held ^ hash) & ~mask) == 0 && states.get((held & mask) - 1) == state) {
                return (held & mask) - 1;
            }
            slot = (slot + 1) & mask;
        }
        states.add(state);
        int size = states.size();
        table[slot] = (hash & ~mask) | size;
        if (size > table.length / 2) {
            grow();
        }
        return size - 1;
    }

    private static int hash(long state) {
        return (int) (((state ^ state >>> 29) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }

    private void grow() {
        int length = slots.length < SMALL ? 8 * slots.length : Capacity.doubled(slots.length);
        slots = new int[0]; // The old table is not needed to fill the new one, so it may go first.
        int[] table = new int[length];
        int mask = length - 1;
        for (int id = 0; id < states.size(); id++) {
            int hash = hash(states.get(id));
            int slot = hash & mask;
            while (table[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            table[slot] = (hash & ~mask) | (id + 1);
        }
        slots = table;
    }
}
