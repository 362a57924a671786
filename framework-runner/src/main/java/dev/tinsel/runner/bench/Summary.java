package dev.tinsel.runner.bench;

import java.util.Arrays;

/**
 * What a list of measurements comes to.
 *
 * @param median the middle one
 * @param spread half the distance between the quartiles
 */
record Summary(long median, long spread) {
    static Summary of(long[] samples) {
        long[] sorted = samples.clone();
        Arrays.sort(sorted);
        int last = sorted.length - 1;
        return new Summary(
                (sorted[last / 2] + sorted[(last + 1) / 2]) / 2, (sorted[last - last / 4] - sorted[last / 4]) / 2);
    }
}
