package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.PagedList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Numbering} of a search that packs its states. Each class of state that allows it has a {@link Packer}, and a hash table
 * takes the states that are left over.
 */
final class PackingTable {
    /** After each batch of this many states, a packer may change to a faster reader. */
    private static final int BATCH = 1 << 14;

    private final ArrayCheck arrays;
    private final PagedList.OfObject states = new PagedList.OfObject();
    /** A class that cannot be packed maps to null. */
    private final Map<Class<?>, @Nullable Packer> packers = new HashMap<>();

    private final ObjectTable leftovers = new ObjectTable(Capacity.FIRST);
    private final PagedList.OfInt idsOfLeftovers = new PagedList.OfInt();
    private @Nullable Class<?> lastClass;
    private @Nullable Packer lastPacker;
    private volatile @Nullable ObjectTable index;

    PackingTable(ArrayCheck arrays) {
        this.arrays = arrays;
    }

    int idOf(Object state) {
        if (state.getClass() != lastClass) {
            selectPacker(state);
        }
        int newId = states.size();
        int id = lastPacker == null ? Packer.TOO_WIDE : lastPacker.idOf(state, newId);
        if (id == Packer.TOO_WIDE) {
            id = leftoverId(state, newId);
        }
        if (id == newId) {
            add(state);
        }
        return id;
    }

    Object state(int id) {
        return Objects.requireNonNull(states.get(id));
    }

    void forget(int id) {
        states.clear(id);
    }

    int size() {
        return states.size();
    }

    /** Returns all states in a hash table, made at the first call. Unlike a packer, that can serve threads at once. */
    ObjectTable index() {
        ObjectTable table = index;
        if (table == null) {
            table = new ObjectTable(Capacity.FIRST);
            for (int id = 0; id < size(); id++) {
                table.numberOf(state(id));
            }
            index = table;
        }
        return table;
    }

    private void selectPacker(Object state) {
        lastClass = state.getClass();
        lastPacker = packers.get(lastClass);
        if (lastPacker == null && !packers.containsKey(lastClass)) {
            lastPacker = Packer.of(lastClass);
            packers.put(lastClass, lastPacker);
        }
    }

    private int leftoverId(Object state, int newId) {
        int number = leftovers.numberOf(state, lastPacker == null ? state.hashCode() : lastPacker.hashOfLast());
        if (number == idsOfLeftovers.size()) {
            idsOfLeftovers.add(newId);
        }
        return idsOfLeftovers.get(number);
    }

    private void add(Object state) {
        arrays.check(state);
        states.add(state);
        if (states.size() % BATCH == 0 && lastPacker != null) {
            lastPacker.review(BATCH);
        }
    }
}
