package dev.tinsel.runner.bench;

import java.util.Arrays;

/** A growing list of measurements. */
public final class Measurements {
    private long[] values = new long[16];
    private int size;

    public void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void addAll(long[] more) {
        for (long value : more) {
            add(value);
        }
    }

    public long[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
