package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.Point;
import org.jspecify.annotations.Nullable;

/**
 * Finds the id of a record without calling its {@code hashCode} or {@code equals}, by packing its fields into a {@code
 * long}.
 *
 * <p>The JDK hashes a record as {@code 31 * x + y}, so 250,000 cells share 16,000 hashes, and a hash table spends its
 * time in {@code equals}. A packer instead takes three steps:
 *
 * <ol>
 *   <li>A {@link KeyReader} reads the state as a list of ints, its <em>parts</em>: (3, 5) for {@code Cell[x=3, y=5]}.
 *   <li>A {@link KeyLayout} puts each part into some bits of one <em>key</em>.
 *   <li>A {@link KeyTable} finds the key's id, mostly by using the key as an array index.
 * </ol>
 *
 * <p>Two states get the same key exactly if they are equal, so a search gives the same answers, in the same order, with
 * a packer or without.
 */
final class Packer {
    static final int TOO_WIDE = -1;

    private final @Nullable RecordShape shape;
    private final KeyLayout layout;
    private final KeyTable table = new KeyTable();
    private KeyReader reader;

    private Packer(@Nullable RecordShape shape, KeyReader reader, int parts) {
        this.shape = shape;
        this.reader = reader;
        layout = new KeyLayout(parts);
    }

    /**
     * Returns a packer for the objects of exactly one class, or null if only their own {@code equals} can compare them.
     */
    static @Nullable Packer of(Class<?> type) {
        if (type == Point.class) {
            return new Packer(null, new KeyReader.OfPoint(), 2);
        }
        if (type == Long.class || type == Integer.class) {
            return new Packer(null, new KeyReader.OfNumber(), 2);
        }
        RecordShape shape = RecordShape.of(type);
        return shape == null ? null : new Packer(shape, shape.readerAfter(0), shape.parts);
    }

    /**
     * Changes to the compiled reader, if all searches together have now read enough states of this class to repay it.
     */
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
