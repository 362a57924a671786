package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.support.Capacity;
import org.jspecify.annotations.Nullable;

/**
 * Gives states ids from 0, in the order in which they are first seen. Equal states get the same id, and {@link #state}
 * returns the object that came first.
 *
 * <p>A small search needs only a hash table, the {@link ObjectTable}. Once there are many states, and their class
 * allows it, they move to a {@link PackingTable}, which is faster but costs more to set up. The first searches over a
 * class of records pack them from the start, for the reason that {@link RecordShape#beginsColdSearch} gives. Many
 * after those give their hash table a {@link RecordComparer}.
 *
 * @param <S> the state
 */
public final class Numbering<S> {
    /** Whether to start packing is decided at the first state, and then after each batch of this size. */
    private static final int REVIEW_INTERVAL = 1 << 14;

    private final ArrayCheck arrays = new ArrayCheck("state");
    private ObjectTable hashed;
    private @Nullable PackingTable packed;
    private int nextReview;

    /** Starts with little room. */
    public Numbering() {
        this(Capacity.FIRST);
    }

    /** Starts with room for the expected number of states, which is a power of two. */
    public Numbering(int expected) {
        hashed = new ObjectTable(expected);
    }

    /** Returns the id of a state. A new state gets the next one, which is {@link #size()} before the call. */
    public int idOf(S state) {
        if (packed == null && hashed.size() == nextReview) {
            review(state);
        }
        return packed != null ? packed.idOf(state) : hashedId(state);
    }

    /**
     * Returns the id of a state, or a negative number if it has none. No state may have been forgotten, and none may be
     * added afterwards. Threads may call this at once.
     */
    public int find(Object state) {
        return (packed != null ? packed.index() : hashed).find(state);
    }

    /** Returns the state that has an id. */
    @SuppressWarnings("unchecked") // Only idOf stores states.
    public S state(int id) {
        return (S) (packed != null ? packed.state(id) : hashed.get(id));
    }

    /** Lets a packed state be garbage collected. It keeps its id, but {@link #state} must not be asked for it again. */
    public void forget(int id) {
        if (packed != null) {
            packed.forget(id);
        }
    }

    /** Returns the number of distinct states so far. */
    public int size() {
        return packed != null ? packed.size() : hashed.size();
    }

    private int hashedId(S state) {
        int newId = hashed.size();
        int id = hashed.numberOf(state);
        if (id == newId) {
            arrays.check(state);
        }
        return id;
    }

    /** Chooses the table for states like this one. */
    private void review(S state) {
        nextReview += REVIEW_INTERVAL;
        if (hashed.size() > 0) {
            if (Packer.of(state.getClass()) != null) {
                startPacking();
            }
            return;
        }
        RecordShape shape = state instanceof Point ? null : RecordShape.of(state.getClass());
        if (shape != null && shape.beginsColdSearch()) {
            startPacking();
        } else if (shape != null && shape.beginsComparerSearch()) {
            hashed.compareBy(shape.comparer());
        }
    }

    void startPacking() {
        if (packed == null) {
            packed = new PackingTable(arrays);
            for (int id = 0; id < hashed.size(); id++) {
                packed.idOf(hashed.get(id));
            }
            hashed = new ObjectTable(Capacity.FIRST);
        }
    }
}
