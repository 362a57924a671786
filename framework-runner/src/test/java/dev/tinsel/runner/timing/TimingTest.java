package dev.tinsel.runner.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void anOutlierMovesNeitherMedianNorSpread() {
        assertThat(Summary.of(new long[] {14, 1_000_000, 10, 12, 8})).isEqualTo(new Summary(12, 2));
    }

    @Test
    void warmupLastsUntilTimesStopFallingAndItsLeastTimeIsSpent() {
        Warmup warmup = new Warmup(70);
        List<Boolean> settled = LongStream.of(900, 900, 900, 900, 900, 900, 300, 301, 299, 300, 302)
                .mapToObj(median -> {
                    warmup.add(median, 10);
                    return warmup.isSettled();
                })
                .toList();
        assertThat(settled.indexOf(true)).isEqualTo(10);
    }
}
