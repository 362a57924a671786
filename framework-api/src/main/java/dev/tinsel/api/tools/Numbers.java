package dev.tinsel.api.tools;

/**
 * Number theory on {@code long}s.
 *
 * <pre>{@code
 * long divisor = Numbers.gcd(12, -18); // 6
 * long period = LongStream.of(4, 6, 10).reduce(1, Numbers::lcm); // 60
 * }</pre>
 */
public final class Numbers {
    private Numbers() {}

    /**
     * Returns the greatest common divisor, by Euclid's algorithm. It is never negative, and {@code gcd(0, 0)} is 0.
     *
     * @throws ArithmeticException if it does not fit in a {@code long}, as for {@code Long.MIN_VALUE} and 0
     */
    public static long gcd(long a, long b) {
        long divisor = a;
        for (long rest = b; rest != 0; ) {
            long next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        return Math.absExact(divisor);
    }

    /**
     * Returns the least common multiple. It is never negative, and is 0 if either number is.
     *
     * @throws ArithmeticException if it does not fit in a {@code long}
     */
    public static long lcm(long a, long b) {
        return a == 0 || b == 0 ? 0 : Math.absExact(Math.multiplyExact(a / gcd(a, b), b));
    }
}
