package dev.tinsel.api.internal.support;

/** Grows the length of an array, and refuses a length that no array can have. */
public final class Capacity {
    private Capacity() {}

    /** Returns twice a length, or throws an {@link IllegalStateException} if that does not fit in an {@code int}. */
    public static int doubled(int length) {
        if (length > Integer.MAX_VALUE / 2) {
            throw new IllegalStateException("The search has more states than an array can hold");
        }
        return 2 * length;
    }
}
