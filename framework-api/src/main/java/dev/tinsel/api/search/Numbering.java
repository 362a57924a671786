package dev.tinsel.api.search;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Numbers states from 0, in the order in which they are first seen. Equal states get the same number, as in a {@code
 * HashMap}, and {@link #state} returns the very object that came first.
 *
 * <p>It begins with an {@link ObjectTable}. Once there are enough states to repay the set-up, each class that allows it
 * gets a {@link Packer}, which takes over the states of that class.
 */
final class Numbering<S> {
    /** A search with fewer states never packs. A larger one asks again after each so many. */
    private static final int REVIEW = 1024;
    /** A cold JVM takes about as long to make its first packer as to number this many states without one. */
    private static final int COLD = 32 * REVIEW;

    private static final AtomicLong NUMBERED_IN_THIS_JVM = new AtomicLong();

    private final Pages.OfObject states = new Pages.OfObject();
    private final ObjectTable objects = new ObjectTable(states);
    /** Null until packing starts. A class that cannot be packed maps to null. */
    private @Nullable Map<Class<?>, @Nullable Packer> packers;

    private @Nullable Class<?> lastClass;
    private @Nullable Packer lastPacker;
    /** Whether the object table, which compares with earlier states, is in use. */
    private boolean needsStates = true;

    int idOf(S state) {
        if (state.getClass() != lastClass) {
            turnTo(state.getClass());
        }
        int newId = states.size();
        int id = find(state, newId);
        if (id == newId) {
            states.add(state);
            if (packers == null && (id + 1) % REVIEW == 0 && NUMBERED_IN_THIS_JVM.addAndGet(REVIEW) >= COLD) {
                startPacking();
            }
        }
        return id;
    }

    @SuppressWarnings("unchecked") // Only idOf stores states.
    S state(int id) {
        return (S) Objects.requireNonNull(states.get(id));
    }

    /** Promises never to ask for a {@link #state} again, so that a packed one need not be kept. Its number stays. */
    void forget(int id) {
        if (!needsStates) {
            states.clear(id);
        }
    }

    int size() {
        return states.size();
    }

    /** Hands the states so far to their packers. Their entries in the object table stay behind, unused. */
    void startPacking() {
        packers = new HashMap<>();
        needsStates = false;
        // A packer that has seen the ranges first does not have to move its keys as they widen.
        for (int id = 0; id < size(); id++) {
            turnTo(state(id).getClass());
            if (lastPacker != null) {
                lastPacker.makeRoomFor(state(id));
            }
        }
        for (int id = 0; id < size(); id++) {
            turnTo(state(id).getClass());
            if (lastPacker != null) {
                find(state(id), id);
            }
        }
    }

    private int find(S state, int newId) {
        Packer packer = lastPacker;
        if (packer == null) {
            return objects.idOf(state, state.hashCode(), newId);
        }
        int id = packer.idOf(state, newId);
        if (id != Packer.TOO_WIDE) {
            return id;
        }
        needsStates = true;
        return objects.idOf(state, packer.hashOfLast(), newId);
    }

    private void turnTo(Class<?> type) {
        if (type.isArray()) {
            throw new IllegalArgumentException("An array (" + type.getSimpleName() + ") cannot be a state,"
                    + " since it equals no other array and the search would never recognise it. Use a record, a"
                    + " List or a String.");
        }
        lastClass = type;
        if (packers != null) {
            lastPacker = packers.get(type);
            if (lastPacker == null && !packers.containsKey(type)) {
                lastPacker = Packer.of(type);
                packers.put(type, lastPacker);
                needsStates |= lastPacker == null;
            }
        }
    }
}
