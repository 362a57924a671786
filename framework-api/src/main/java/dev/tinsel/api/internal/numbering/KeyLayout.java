package dev.tinsel.api.internal.numbering;

import dev.tinsel.api.internal.support.Bits;
import dev.tinsel.api.internal.support.Capacity;
import org.jspecify.annotations.Nullable;

/**
 * Assigns each of a state's <em>parts</em>, which are ints, a bit field in the state's key. A field holds the part's
 * offset from its lowest value, in just enough bits for the values seen so far, so that the keys lie close together.
 * This is known as frame-of-reference encoding. If x has been 10 to 13 and y 0 to 7, the key is {@code (x - 10) << 3 |
 * y}.
 *
 * <p>A value that does not fit widens its field, and all keys are rewritten. Once that would take more than 63 bits,
 * the layout is frozen. Otherwise a state that did not fit could fit later, and get a second id.
 */
final class KeyLayout {
    // Each part has four numbers in one array: its latest value, its lowest, and its field's mask and position.
    private static final int VALUE = 0;
    private static final int LOWEST = 1;
    private static final int SPAN = 2;
    private static final int SHIFT = 3;
    private static final int PART = 4;

    private static final long MISFIT = -1;

    private final long[] parts;
    /** By part, the objects that it has held. */
    private final @Nullable ObjectTable[] dictionaries;

    private int bits;
    private boolean empty = true;
    private boolean frozen;

    KeyLayout(int count) {
        parts = new long[count * PART];
        dictionaries = new ObjectTable[count];
        for (int at = 0; at < parts.length; at += PART) {
            parts[at + LOWEST] = Long.MIN_VALUE / 2;
        }
    }

    /** Adds a part to a key. The key turns negative if the value is out of range, and stays so. */
    long placeInt(int part, long key, int value) {
        int at = part * PART;
        long[] numbers = parts;
        numbers[at + VALUE] = value;
        long offset = value - numbers[at + LOWEST];
        return (offset & ~numbers[at + SPAN]) != 0 ? MISFIT : key | offset << numbers[at + SHIFT];
    }

    /** Adds a {@code long} as two parts, of which the first is 0 for any value that an int can hold. */
    long placeLong(int part, long key, long value) {
        int low = (int) value;
        return placeInt(part + 1, placeInt(part, key, (int) ((value - low) >> Integer.SIZE)), low);
    }

    /** Adds the bits of a {@code double}. As in a record, all NaNs are equal, and 0.0 differs from -0.0. */
    long placeDouble(int part, long key, double value) {
        return placeLong(part, key, Double.doubleToLongBits(value));
    }

    long placeFloat(int part, long key, float value) {
        return placeInt(part, key, Float.floatToIntBits(value));
    }

    long placeBoolean(int part, long key, boolean value) {
        return placeInt(part, key, value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // Any number serves that differs between the constants.
    long placeEnum(int part, long key, @Nullable Enum<?> value) {
        return placeInt(part, key, value == null ? -1 : value.ordinal());
    }

    long placePresence(int part, long key, @Nullable Object record) {
        return placeBoolean(part, key, record != null);
    }

    /** Adds 0 for the parts, from {@code first} up to {@code end}, of a nested record that is null. */
    long placeZeros(int first, long key, int end) {
        long filled = key;
        for (int part = first; part < end; part++) {
            filled = placeInt(part, filled, 0);
        }
        return filled;
    }

    /** Adds a part that stands for any object: the same number for all that are equal by their own {@code equals}. */
    long placeObject(int part, long key, @Nullable Object value) {
        ObjectTable dictionary = dictionaries[part];
        if (dictionary == null) {
            dictionary = new ObjectTable(Capacity.FIRST);
            dictionaries[part] = dictionary;
        }
        return placeInt(part, key, value == null ? -1 : dictionary.numberOf(value));
    }

    /**
     * Widens the fields to fit the latest values, and rewrites the table's keys. Returns false if 63 bits are too few.
     */
    boolean widen(KeyTable table) {
        for (int at = 0; at < parts.length && !frozen; at += PART) {
            if (empty) {
                parts[at + LOWEST] = parts[at + VALUE];
            } else {
                widen(at, table);
            }
        }
        empty = false;
        return !frozen;
    }

    private void widen(int at, KeyTable table) {
        long offset = parts[at + VALUE] - parts[at + LOWEST];
        long oldSpan = parts[at + SPAN];
        if (offset >= 0 && offset <= oldSpan) {
            return;
        }
        int oldWidth = Long.bitCount(oldSpan);
        int width = Long.SIZE - Long.numberOfLeadingZeros(offset < 0 ? oldSpan - offset : offset);
        int added = width - oldWidth;
        frozen = bits + added >= Long.SIZE;
        if (frozen) {
            return;
        }
        bits += added;
        parts[at + SPAN] = Bits.lowest(width);
        long lowered = offset < 0 ? parts[at + SPAN] - oldSpan : 0;
        parts[at + LOWEST] -= lowered;
        for (int higher = 0; higher < at; higher += PART) {
            parts[higher + SHIFT] += added;
        }
        table.moveKeys(bits, Bits.lowest((int) parts[at + SHIFT] + oldWidth), added, lowered << parts[at + SHIFT]);
    }

    int hashOfParts() {
        long hash = 0;
        for (int at = 0; at < parts.length; at += PART) {
            hash = (hash + parts[at + VALUE]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> Integer.SIZE;
        }
        return (int) hash;
    }
}
