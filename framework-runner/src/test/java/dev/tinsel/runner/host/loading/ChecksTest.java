package dev.tinsel.runner.host.loading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private static long anyNumber(Random random) {
        long[] edges = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
        return random.nextBoolean() ? edges[random.nextInt(edges.length)] : random.nextLong() >> random.nextInt(64);
    }

    private static void agrees(LongSupplier checked, long plain, LongSupplier exact) {
        Checks.reset();
        assertThat(checked.getAsLong()).isEqualTo(plain);
        try {
            assertThat(exact.getAsLong()).isEqualTo(plain);
            assertThat(Checks.firstOverflow()).isNull();
        } catch (ArithmeticException overflow) {
            assertThat(Checks.firstOverflow()).contains("overflow at ChecksTest.java:");
        }
    }

    @Test
    void aValueIsJavasAndIsNotedJustWhereTheExactMethodThrows() {
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            long a = anyNumber(random);
            long b = anyNumber(random);
            int i = (int) a;
            int j = (int) b;
            agrees(() -> Checks.iadd(i, j), (int) (a + b), () -> Math.addExact(i, j));
            agrees(() -> Checks.isub(i, j), (int) (a - b), () -> Math.subtractExact(i, j));
            agrees(() -> Checks.imul(i, j), (int) (a * b), () -> Math.multiplyExact(i, j));
            agrees(() -> Checks.ladd(a, b), a + b, () -> Math.addExact(a, b));
            agrees(() -> Checks.lsub(a, b), a - b, () -> Math.subtractExact(a, b));
            agrees(() -> Checks.lmul(a, b), a * b, () -> Math.multiplyExact(a, b));
            agrees(() -> Checks.l2i(a), i, () -> Math.toIntExact(a));
        }
    }
}
