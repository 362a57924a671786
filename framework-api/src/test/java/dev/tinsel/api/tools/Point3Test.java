package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Point3Test {
    private static final Point3 POINT = new Point3(1, -2, 3);
    private static final Point3 LEAST = new Point3(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE);
    private static final Point3 MOST = new Point3(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    @Test
    void addsSubtractsAndMeasures() {
        Point3 other = new Point3(3, 1, -3);
        assertThat(POINT.plus(other)).isEqualTo(new Point3(4, -1, 0));
        assertThat(POINT.minus(other)).isEqualTo(new Point3(-2, -3, 6));
        assertThat(POINT.distanceTo(other)).isEqualTo(11);
        assertThat(POINT.squaredDistanceTo(other)).isEqualTo(49);
        assertThat(POINT.neighbours()).hasSize(6).doesNotHaveDuplicates().allMatch(next -> next.distanceTo(POINT) == 1);
    }

    @Test
    void isExactOrThrows() {
        assertThat(LEAST.distanceTo(MOST)).isEqualTo(3 * 0xFFFFFFFFL);
        assertThat(POINT.squaredDistanceTo(new Point3(1, -2, 2_000_000_003))).isEqualTo(4_000_000_000_000_000_000L);
        assertThatThrownBy(() -> POINT.squaredDistanceTo(MOST)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> LEAST.squaredDistanceTo(MOST)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> MOST.plus(POINT)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> LEAST.minus(POINT)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(MOST::neighbours).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void nearbyPointsHaveDifferentHashes() {
        assertThat(IntStream.range(0, 64_000)
                        .map(i -> new Point3(i % 40, i / 40 % 40, i / 1600).hashCode())
                        .distinct()
                        .count())
                .isEqualTo(64_000);
    }
}
