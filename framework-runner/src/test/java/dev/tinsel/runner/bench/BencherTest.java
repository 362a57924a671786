package dev.tinsel.runner.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.testing.OnFakeHost;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BencherTest extends OnFakeHost {
    @Test
    void steadyTimesSettleEarlyAndAreReportedAsTheyWere() throws IOException {
        plugin("a.jar", 2020, 1, "First");
        assertThat(tinsel("bench --json")).isZero();
        Map.of(
                        "parseNanos",
                        100L,
                        "part1Nanos",
                        2000L,
                        "part1SpreadNanos",
                        200L,
                        "part2Nanos",
                        30L,
                        "totalNanos",
                        2130L,
                        "firstCallNanos",
                        31_000L,
                        "allocatedBytes",
                        64L,
                        "repeats",
                        60L,
                        "settled",
                        true)
                .forEach((field, value) -> assertThat(column(field)).as(field).containsExactly(value));
        assertThat(host.nanos()).isEqualTo(3_500_000_000L);
    }

    @Test
    void aYearCountsEachDaysFastestSolution() throws IOException {
        plugin("a.jar", 2020, 1, "First");
        plugin("b.jar", 2020, 1, "First").part1Nanos = 4130;
        plugin("c.jar", 2020, 2, "Second").part1Nanos = 870;
        tinsel("bench --markdown");
        assertThat(out())
                .contains("[2020/1 First](plugins/b.jar)", "☆", "2.00×")
                .containsPattern("Total 2020 [ |]+3.13 µs");
    }

    @Test
    void aRepeatThatAnswersOtherwiseHasNoTimes() throws IOException {
        AtomicInteger calls = new AtomicInteger();
        plugin("a.jar", 2020, 1, "First").part(1, input -> Answer.of(calls.getAndIncrement() / 5));
        assertThat(tinsel("bench --json")).isEqualTo(1);
        assertThat(column("totalNanos")).containsExactly("wrong");
    }
}
