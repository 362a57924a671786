package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.PagedList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Gives states ids from 0, in the order in which they are first seen. Equal states get the same id, and {@link #state}
 * returns the object that came first.
 *
 * <p>A small search keeps its states in a hash table, the {@link ObjectTable}. Once there are many, each class of state
 * that allows it moves to a {@link Packer}, which is faster but costs more to set up.
 *
 * @param <S> the state
 */
public final class Numbering<S> {
    /**
     * Packing starts at this many states. After each further batch of that size, a packer may change to a faster
     * reader.
     */
    static final int REVIEW_INTERVAL = 1 << 14;
    /**
     * A new JVM is slow to link a record's generated methods, so its first few searches pack records from the start.
     */
    private static final AtomicInteger COLD_SEARCHES_LEFT = new AtomicInteger(4);

    private final PagedList.OfObject states = new PagedList.OfObject();
    private final ObjectTable objects = new ObjectTable();
    /** Null until packing starts. A class that cannot be packed maps to null. */
    private @Nullable Map<Class<?>, @Nullable Packer> packers;

    /** Whether all states go to the object table. The first state decides. */
    private boolean unpacked;

    private @Nullable Class<?> lastClass;
    private @Nullable Packer lastPacker;

    /** Returns the id of a state. A new state gets the next one, which is {@link #size()} before the call. */
    public int idOf(S state) {
        int newId = states.size();
        int id = unpacked ? objects.idOf(state, newId) : packedId(state, newId);
        if (id == newId) {
            add(state);
        }
        return id;
    }

    /** Returns the state that has an id. */
    @SuppressWarnings("unchecked") // Only idOf stores states.
    public S state(int id) {
        return (S) Objects.requireNonNull(states.get(id));
    }

    /** Lets a packed state be garbage collected. It keeps its id, but {@link #state} must not be asked for it again. */
    public void forget(int id) {
        if (lastPacker != null) {
            states.clear(id);
        }
    }

    /** Returns the number of distinct states so far. */
    public int size() {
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
        if ((states.size() & (REVIEW_INTERVAL - 1)) == 0) {
            review();
        }
    }

    private void review() {
        startPacking();
        if (lastPacker != null) {
            lastPacker.review(REVIEW_INTERVAL);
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
            selectPacker(type);
        }
        return lastPacker;
    }

    private void selectPacker(Class<?> type) {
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
