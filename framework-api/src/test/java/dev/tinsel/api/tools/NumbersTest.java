package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void agreesWithBigIntegerOrThrows() {
        Random random = new Random(25);
        long[] values = LongStream.concat(
                        LongStream.of(0, 1, -1, 2, Long.MIN_VALUE, Long.MAX_VALUE),
                        LongStream.generate(() -> (random.nextLong() >> random.nextInt(64)) << random.nextInt(8))
                                .limit(60))
                .toArray();
        for (long a : values) {
            for (long b : values) {
                BigInteger gcd = BigInteger.valueOf(a).gcd(BigInteger.valueOf(b));
                BigInteger product =
                        BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)).abs();
                check(() -> Numbers.gcd(a, b), gcd);
                check(() -> Numbers.lcm(a, b), product.divide(gcd.max(BigInteger.ONE)));
            }
        }
    }

    private static void check(Supplier<Long> result, BigInteger expected) {
        if (expected.bitLength() < Long.SIZE) {
            assertThat(result.get()).isEqualTo(expected.longValue());
        } else {
            assertThatThrownBy(result::get).isInstanceOf(ArithmeticException.class);
        }
    }
}
