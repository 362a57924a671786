package dev.tinsel.runner.source.overflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CheckedArithmeticTest {
    private static long anyNumber(Random random) {
        long[] edges = {0, 1, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE};
        return random.nextBoolean() ? edges[random.nextInt(edges.length)] : random.nextLong() >> random.nextInt(64);
    }

    private static void agrees(LongSupplier checked, long plain, LongSupplier exact) {
        FirstOverflow.reset();
        assertThat(checked.getAsLong()).isEqualTo(plain);
        try {
            assertThat(exact.getAsLong()).isEqualTo(plain);
            assertThat(FirstOverflow.get()).isEmpty();
        } catch (ArithmeticException overflow) {
            assertThat(FirstOverflow.get().orElseThrow()).contains("overflow at CheckedArithmeticTest.java:");
        }
    }

    private static int incremented(int value, int step) {
        CheckedArithmetic.iinc(value, step);
        return value + step;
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
            short step = (short) j;
            agrees(() -> incremented(i, step), i + step, () -> Math.addExact(i, step));
            agrees(
                    () -> CheckedArithmetic.i2s(i),
                    (short) i,
                    () -> BigInteger.valueOf(i).shortValueExact());
            double real = a * 1.5 + random.nextInt(3) * 0.5;
            for (double value : new double[] {real, a, a - 0.5, a + 1.0, a - 1.0}) {
                BigInteger whole = new BigDecimal(value).toBigInteger();
                agrees(() -> CheckedArithmetic.d2i(value), (int) value, whole::intValueExact);
                agrees(() -> CheckedArithmetic.d2l(value), (long) value, whole::longValueExact);
            }
            long c = anyNumber(random);
            BigInteger total = BigInteger.valueOf(a).add(BigInteger.valueOf(b)).add(BigInteger.valueOf(c));
            agrees(() -> CheckedSums.sum(LongStream.of(a, b, c).parallel()), a + b + c, total::longValueExact);
            agrees(
                    () -> CheckedSums.sum(IntStream.of(i, j, (int) c)),
                    i + j + (int) c,
                    () -> Math.toIntExact((long) i + j + (int) c));
        }
    }
}
