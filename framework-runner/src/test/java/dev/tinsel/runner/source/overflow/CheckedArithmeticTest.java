package dev.tinsel.runner.source.overflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class CheckedArithmeticTest {
    private static long anyNumber(Random random) {
        long[] edges = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
        return random.nextBoolean() ? edges[random.nextInt(edges.length)] : random.nextLong() >> random.nextInt(64);
    }

    private static void agrees(LongSupplier checked, long plain, LongSupplier exact) {
        CheckedArithmetic.reset();
        assertThat(checked.getAsLong()).isEqualTo(plain);
        try {
            assertThat(exact.getAsLong()).isEqualTo(plain);
            assertThat(CheckedArithmetic.firstOverflow()).isNull();
        } catch (ArithmeticException overflow) {
            assertThat(CheckedArithmetic.firstOverflow()).contains("overflow at CheckedArithmeticTest.java:");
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
            agrees(() -> CheckedArithmetic.iadd(i, j), (int) (a + b), () -> Math.addExact(i, j));
            agrees(() -> CheckedArithmetic.isub(i, j), (int) (a - b), () -> Math.subtractExact(i, j));
            agrees(() -> CheckedArithmetic.imul(i, j), (int) (a * b), () -> Math.multiplyExact(i, j));
            agrees(() -> CheckedArithmetic.ladd(a, b), a + b, () -> Math.addExact(a, b));
            agrees(() -> CheckedArithmetic.lsub(a, b), a - b, () -> Math.subtractExact(a, b));
            agrees(() -> CheckedArithmetic.lmul(a, b), a * b, () -> Math.multiplyExact(a, b));
            agrees(() -> CheckedArithmetic.l2i(a), i, () -> Math.toIntExact(a));
        }
    }
}
