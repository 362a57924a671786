package dev.tinsel.runner.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void anOutlierMovesNeitherMedianNorSpread() {
        assertThat(Summary.of(new long[] {14, 1_000_000, 10, 12, 8})).isEqualTo(new Summary(12, 2));
    }

    @Test
    void oneRepeatShowsNoSpread() {
        Summary time = new Summary(2000, 0);
        assertThat(BenchTable.summary(new Timing(time, time, time, time, 0, 1, false), Timing::total))
                .isEqualTo("2.00 µs");
        assertThat(BenchTable.summary(new Timing(time, time, time, time, 0, 9, true), Timing::total))
                .isEqualTo("2.00 µs ±0%");
    }

    @Test
    void warmupLastsUntilTimesStopFalling() {
        assertThat(slicesUntilSettled(slice -> Math.max(300, 1000 - 100L * slice), slice -> 0))
                .isEqualTo(16);
    }

    @Test
    void warmupLastsWhileTheJitIsBusyEvenIfTimesAreLevel() {
        assertThat(slicesUntilSettled(slice -> 900, slice -> slice < 20 ? 100 : 0))
                .isEqualTo(28);
    }

    private static int slicesUntilSettled(IntToLongFunction median, IntToLongFunction compileNanos) {
        SettlingDetector warmup = new SettlingDetector(1000);
        int slices = 0;
        for (; !warmup.isSettled() && slices < 100; slices++) {
            warmup.add(median.applyAsLong(slices), 100, compileNanos.applyAsLong(slices));
        }
        return slices;
    }
}
