package dev.tinsel.api.internal.support;

/** Grows the length of an array, and refuses a length that no array can have. */
public final class Capacity {
    /** The room that a search starts with. Clearing more would take longer than a tiny search does. */
    public static final int FIRST = 16;
    /** Below this length, room is cheaper than copying. */
    private static final int SMALL = 1 << 12;

    private Capacity() {}

    /** Returns a power of two that holds a number of elements, but no more than a small one. */
    public static int toStartWith(int elements) {
        return 2 * Integer.highestOneBit(Math.max(FIRST, Math.min(elements, SMALL)) - 1);
    }

    /** Returns the length that follows a full one: four times as much while it is small, and later twice. */
    public static int grown(int length) {
        return length < SMALL ? 4 * length : doubled(length);
    }

    /** Returns twice a length, or throws an {@link IllegalStateException} if that does not fit in an {@code int}. */
    public static int doubled(int length) {
        if (length > Integer.MAX_VALUE / 2) {
            throw new IllegalStateException("The search has more states than an array can hold");
        }
        return 2 * length;
    }
}
