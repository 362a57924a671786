package dev.tinsel.api.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RangeTest {
    private final Random random = new Random(5);

    @Test
    void overlapAndMinusAgreeWithSetsOfNumbers() {
        for (int trial = 0; trial < 2000; trial++) {
            Range one = anyRange();
            Range other = anyRange();
            BitSet both = numbers(List.of(one));
            both.and(numbers(List.of(other)));
            BitSet left = numbers(List.of(one));
            left.andNot(both);
            assertThat(one.overlap(other).stream().toList()).isEqualTo(runs(both));
            assertThat(one.minus(other)).isEqualTo(runs(left));
            assertThat(one.contains(other.start()))
                    .isEqualTo(numbers(List.of(one)).get((int) other.start()));
        }
    }

    @Test
    void mergingGivesTheRunsOfTheUnion() {
        for (int trial = 0; trial < 2000; trial++) {
            List<Range> ranges =
                    Stream.generate(this::anyRange).limit(trial % 7).toList();
            assertThat(Range.merge(ranges)).isEqualTo(runs(numbers(ranges)));
        }
    }

    @Test
    void theThreeWaysToMakeARangeAgree() {
        assertThat(Range.closed(2, 4))
                .isEqualTo(Range.ofLength(2, 3))
                .isEqualTo(new Range(-5, -2).shift(7))
                .hasToString("[2, 5)");
        assertThat(Range.closed(2, 4).length()).isEqualTo(3);
    }

    @Test
    void theWidestRangeCanBeCutButNothingWrapsAround() {
        Range all = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
        assertThat(Range.merge(all.minus(new Range(0, 1))))
                .containsExactly(new Range(Long.MIN_VALUE, 0), new Range(1, Long.MAX_VALUE));
        assertThatThrownBy(all::length).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> all.shift(1)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> Range.closed(0, Long.MAX_VALUE)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aRangeCannotRunBackwards() {
        assertThatThrownBy(() -> new Range(3, 2)).hasMessageContaining("before its start");
        assertThatThrownBy(() -> Range.closed(3, 2)).hasMessageContaining("below its first");
    }

    private Range anyRange() {
        return Range.ofLength(random.nextInt(16), random.nextInt(8));
    }

    private static BitSet numbers(List<Range> ranges) {
        BitSet numbers = new BitSet();
        ranges.forEach(range -> numbers.set((int) range.start(), (int) range.end()));
        return numbers;
    }

    private static List<Range> runs(BitSet numbers) {
        List<Range> runs = new ArrayList<>();
        for (int at = numbers.nextSetBit(0); at >= 0; at = numbers.nextSetBit(numbers.nextClearBit(at))) {
            runs.add(new Range(at, numbers.nextClearBit(at)));
        }
        return runs;
    }
}
