package dev.tinsel.runner.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * Decides when a benchmark is warm: when the latest slices of repeats are no faster than those before, and the JIT has
 * been all but idle during them. Times alone mislead, since they stay level while a long compilation runs.
 */
final class SettlingDetector {
    private static final int LATEST = 8;
    private static final double TOLERANCE = 0.97;
    private static final double MOST_COMPILING = 0.1;

    private record Slice(long median, long nanos, long compileNanos) {}

    private final long leastNanos;
    private final List<Slice> slices = new ArrayList<>();
    private long spentNanos;

    SettlingDetector(long leastNanos) {
        this.leastNanos = leastNanos;
    }

    void add(long median, long nanos, long compileNanos) {
        slices.add(new Slice(median, nanos, compileNanos));
        spentNanos += nanos;
    }

    long spentNanos() {
        return spentNanos;
    }

    boolean isSettled() {
        int split = slices.size() - LATEST;
        if (split <= 0 || spentNanos < leastNanos) {
            return false;
        }
        List<Slice> latest = slices.subList(split, slices.size());
        double compiling = latest.stream().mapToDouble(Slice::compileNanos).sum()
                / latest.stream().mapToDouble(Slice::nanos).sum();
        return compiling <= MOST_COMPILING && fastest(latest) >= TOLERANCE * fastest(slices.subList(0, split));
    }

    private static double fastest(List<Slice> some) {
        return some.stream().mapToDouble(Slice::median).min().orElseThrow();
    }
}
