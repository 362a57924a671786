package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Numbers states from 0, in the order in which they are first seen. Equal states get the same number, as in a {@code
 * HashMap}, and {@link #state} returns the very object that came first.
 *
 * <p>It begins with an {@link ObjectTable}. From when that pays, each class that allows it gets a {@link Packer}, which
 * takes over the states of that class.
 */
final class Numbering<S> {
    /** Up to this many states, even a record's hash is good enough. The choice is reviewed after each so many. */
    static final int REVIEW = 1 << 14;
    /** But a cold JVM is slow to link a record's own methods, so its first searches pack records from the start. */
    private static final AtomicInteger COLD_SEARCHES_LEFT = new AtomicInteger(4);

    private final Pages.OfObject states = new Pages.OfObject();
    private final ObjectTable objects = new ObjectTable();
    /** Null until packing starts. A class that cannot be packed maps to null. */
    private @Nullable Map<Class<?>, @Nullable Packer> packers;

    /** Whether all states go to the object table. The first state decides. */
    private boolean unpacked;

    private @Nullable Class<?> lastClass;
    private @Nullable Packer lastPacker;

    int idOf(S state) {
        int newId = states.size();
        int id = unpacked ? objects.idOf(state, newId) : packedId(state, newId);
        if (id == newId) {
            add(state);
        }
        return id;
    }

    @SuppressWarnings("unchecked") // Only idOf stores states.
    S state(int id) {
        return (S) Objects.requireNonNull(states.get(id));
    }

    /** Promises never to ask for a {@link #state} again, so that a packed one need not be kept. Its number stays. */
    void forget(int id) {
        if (lastPacker != null) {
            states.clear(id);
        }
    }

    int size() {
        return states.size();
    }

    /** Hands the states so far to their packers. Their entries in the object table stay behind, unused. */
    void startPacking() {
        if (packers != null) {
            return;
        }
        unpacked = false;
        packers = new HashMap<>();

        for (int id = 0; id < size(); id++) {
            if (packerOf(state(id).getClass()) != null) {
                packedId(state(id), id);
            }
        }
    }

    private void add(S state) {
        if (state.getClass().isArray()) {
            throw arrayAsState(state.getClass());
        }
        states.add(state);
        if ((states.size() & (REVIEW - 1)) == 0) {
            review();
        }
    }

    private void review() {
        startPacking();
        if (lastPacker != null) {
            lastPacker.review(REVIEW);
        }
    }

    private int packedId(S state, int newId) {
        Packer packer = packerOf(state.getClass());
        int id = packer == null ? Packer.TOO_WIDE : packer.idOf(state, newId);
        if (id != Packer.TOO_WIDE) {
            return id;
        }

        return objects.idOf(state, packer == null ? state.hashCode() : packer.hashOfLast(), newId);
    }

    private @Nullable Packer packerOf(Class<?> type) {
        if (type != lastClass) {
            turnTo(type);
        }
        return lastPacker;
    }

    private void turnTo(Class<?> type) {
        if (packers == null && COLD_SEARCHES_LEFT.get() > 0 && type != Point.class && type.isRecord()) {
            COLD_SEARCHES_LEFT.decrementAndGet();
            startPacking();
        }
        if (packers == null) {
            unpacked = true;
            return;
        }
        lastClass = type;
        lastPacker = packers.get(type);
        if (lastPacker == null && !packers.containsKey(type)) {
            lastPacker = Packer.of(type);
            packers.put(type, lastPacker);
        }
    }

    private static IllegalArgumentException arrayAsState(Class<?> type) {
        return new IllegalArgumentException(
                "An array (" + type.getSimpleName() + ") cannot be a state, since it equals no"
                        + " other array and the search would never recognise it. Use a record, a List or a String.");
    }
}
