package dev.tinsel.runner.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Decides when the JIT has done its work: when the latest slices of repeats are no faster than those before. Tiers of
 * compilation can plateau for a while, so that verdict counts only after a least time.
 */
public final class Warmup {
    private static final int LATEST = 4;
    private static final double TOLERANCE = 0.97;

    private final long leastNanos;
    private final List<Long> medians = new ArrayList<>();
    private long spentNanos;

    public Warmup(long leastNanos) {
        this.leastNanos = leastNanos;
    }

    public void add(long sliceMedian, long sliceNanos) {
        medians.add(sliceMedian);
        spentNanos += sliceNanos;
    }

    public long spentNanos() {
        return spentNanos;
    }

    public boolean isSettled() {
        int split = medians.size() - LATEST;
        return spentNanos >= leastNanos
                && split > 0
                && Collections.min(medians.subList(split, medians.size()))
                        >= TOLERANCE * Collections.min(medians.subList(0, split));
    }
}
