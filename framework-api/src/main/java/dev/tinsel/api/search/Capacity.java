package dev.tinsel.api.search;

/** How the kernel's arrays grow. */
final class Capacity {
    private Capacity() {}

    static int doubled(int length) {
        if (length > Integer.MAX_VALUE / 2) {
            throw new IllegalStateException("The search has more states than an array can hold");
        }
        return 2 * length;
    }
}
