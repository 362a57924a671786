package dev.tinsel.api.search;

import java.util.Arrays;

/** Numbers {@code long}s in the order in which they are first seen: through an array if dense, else a hash table. */
final class PackedNumbering {
    static final int SPARSE = 0;

    private final boolean dense;
    /** Each slot holds an id plus 1, or 0 while it is free. */
    private int[] slots;

    private long[] states = new long[64];
    private int size;

    PackedNumbering(int limit) {
        dense = limit != SPARSE;
        slots = new int[dense ? limit : 2 * states.length];
    }

    int idOf(long state) {
        int slot = dense ? denseSlot(state) : hashedSlot(state);
        int id = slots[slot] - 1;
        return id >= 0 ? id : add(state, slot);
    }

    long state(int id) {
        return states[id];
    }

    private int denseSlot(long state) {
        if (state < 0 || state >= slots.length) {
            throw new IllegalArgumentException("The state " + state + " is outside dense(" + slots.length + ")");
        }
        return (int) state;
    }

    private int hashedSlot(long state) {
        int mask = slots.length - 1;
        int slot = (int) ((state * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && states[slots[slot] - 1] != state) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int add(long state, int slot) {
        states[size] = state;
        slots[slot] = ++size;
        if (size == states.length) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        states = Arrays.copyOf(states, Capacity.doubled(size));
        if (!dense) {
            slots = new int[Capacity.doubled(slots.length)];
            for (int id = 0; id < size; id++) {
                slots[hashedSlot(states[id])] = id + 1;
            }
        }
    }
}
