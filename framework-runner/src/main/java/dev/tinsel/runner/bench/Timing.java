package dev.tinsel.runner.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The warm repeats of one plugin on one input.
 *
 * @param settled whether times had stopped falling before they were measured
 */
record Timing(
        Summary parse, Summary part1, Summary part2, Summary total, long allocatedBytes, int repeats, boolean settled) {

    static Timing of(List<Repeat.Series> slices, boolean settled) {
        long[] totals = joined(slices, Timing::totals);
        return new Timing(
                Summary.of(joined(slices, Repeat.Series::parseNanos)),
                Summary.of(joined(slices, Repeat.Series::part1Nanos)),
                Summary.of(joined(slices, Repeat.Series::part2Nanos)),
                Summary.of(totals),
                Summary.of(joined(slices, Repeat.Series::allocatedBytes)).median(),
                totals.length,
                settled);
    }

    static long[] totals(Repeat.Series series) {
        long[] totals = new long[series.parseNanos().length];
        Arrays.setAll(totals, i -> series.parseNanos()[i] + series.part1Nanos()[i] + series.part2Nanos()[i]);
        return totals;
    }

    private static long[] joined(List<Repeat.Series> slices, Function<Repeat.Series, long[]> values) {
        return slices.stream().map(values).flatMapToLong(Arrays::stream).toArray();
    }
}
