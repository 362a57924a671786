package dev.tinsel.api.search;

import org.jspecify.annotations.Nullable;

/**
 * The fast path for records: it finds a state's id without calling its {@code hashCode} or {@code equals}.
 *
 * <p>The JDK hashes a record as {@code 31 * x + y}, so 250,000 cells share 16,000 hashes, and a hash table spends its
 * time in {@code equals}. Instead, a {@link Shape} reads the state as a row of ints, a {@link Layout} packs those into
 * one key, and a {@link KeyTable} looks that up, mostly as an index. Two states get the same key exactly if they are
 * equal, so a search gives the same answers, in the same order, with a packer or without.
 */
final class Packer {
    static final int TOO_WIDE = -1;

    private final KeyReader reader;
    private final Layout layout;
    private final KeyTable table = new KeyTable();

    private Packer(Shape shape) {
        reader = shape.reader();
        layout = new Layout(shape.parts());
    }

    /** Returns a packer for the objects of exactly one class, or null if their equality is their own affair. */
    static @Nullable Packer of(Class<?> type) {
        Shape shape = Shape.of(type);
        return shape == null ? null : new Packer(shape);
    }

    /**
     * Returns the id of an equal state; if there is none, this one gets the new id. A state that fits in no key gets
     * {@link #TOO_WIDE}, and always will.
     */
    int idOf(Object state, int newId) {
        long key = reader.keyOf(state, layout);
        if (key < 0) {
            if (!layout.widen(table)) {
                return TOO_WIDE;
            }
            key = reader.keyOf(state, layout);
        }
        return table.idOf(key, newId);
    }

    void makeRoomFor(Object state) {
        if (reader.keyOf(state, layout) < 0) {
            layout.widen(table);
        }
    }

    /** Returns a hash of the last state, which spreads better than its own. */
    int hashOfLast() {
        return layout.hashOfParts();
    }
}
