package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for records: it finds a state's id without calling its {@code hashCode} or {@code equals}.
 *
 * <p>The JDK hashes a record as {@code 31 * x + y}, so 250,000 cells share 16,000 hashes, and a hash table spends its
 * time in {@code equals}. Instead, a {@link KeyReader} reads the state as a row of ints, a {@link Layout} packs those into
 * one key, and a {@link KeyTable} looks that up, mostly as an index. Two states get the same key exactly if they are
 * equal, so a search gives the same answers, in the same order, with a packer or without.
 */
final class Packer {
    static final int TOO_WIDE = -1;

    private final @Nullable Shape shape;
    private final Layout layout;
    private final KeyTable table = new KeyTable();
    private KeyReader reader;

    private Packer(@Nullable Shape shape, KeyReader reader, int parts) {
        this.shape = shape;
        this.reader = reader;
        layout = new Layout(parts);
    }

    /** Returns a packer for the objects of exactly one class, or null if their equality is their own affair. */
    static @Nullable Packer of(Class<?> type) {
        if (type == Point.class) {
            return new Packer(null, new KeyReader.OfPoint(), 2);
        }
        if (type == Long.class || type == Integer.class) {
            return new Packer(null, new KeyReader.OfNumber(), 2);
        }
        Shape shape = Shape.of(type);
        return shape == null ? null : new Packer(shape, shape.readerAfter(0), shape.parts);
    }

    /** Takes up a faster reader, if all searches together have by now seen enough states of this class to repay one. */
    void review(int newStates) {
        if (shape != null) {
            reader = shape.readerAfter(newStates);
        }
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

    /** Returns a hash of the last state, which spreads better than its own. */
    int hashOfLast() {
        return layout.hashOfParts();
    }
}
