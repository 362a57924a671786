package dev.tinsel.runner.bench;

import java.util.Arrays;

/** A growing list of measurements. */
final class Measurements {
    private long[] values = new long[16];
    private int size;

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    void addAll(long[] more) {
        for (long value : more) {
            add(value);
        }
    }

    long[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
