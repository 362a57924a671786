package dev.tinsel.runner.source.overflow;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What checked code calls in place of the JDK's methods of the same names; each returns what that would. A stream is
 * added up in twice the width, so that only a total which does not fit counts, in whatever order threads add.
 */
public final class CheckedSums {
    private CheckedSums() {}

    public static int sum(IntStream numbers) {
        return toInt(numbers.asLongStream().sum());
    }

    public static long sum(LongStream numbers) {
        return numbers.collect(WideSum::new, WideSum::add, WideSum::addAll).toLong();
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> valueOf) {
        return Collectors.collectingAndThen(
                Collectors.<T>summingLong(item -> valueOf.applyAsInt(item)), CheckedSums::toInt);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> valueOf) {
        return Collector.<T, WideSum, Long>of(
                WideSum::new, (sum, item) -> sum.add(valueOf.applyAsLong(item)), WideSum::addAll, WideSum::toLong);
    }

    public static int addAndGet(AtomicInteger sum, int amount) {
        return CheckedArithmetic.iadd(sum.getAndAdd(amount), amount);
    }

    private static int toInt(long total) {
        if ((int) total != total && FirstOverflow.isUnseen()) {
            FirstOverflow.note("int", "a sum of " + total);
        }
        return (int) total;
    }

    private static final class WideSum {
        private long wrapped;
        /** How often it has wrapped upwards, less how often downwards. */
        private long laps;

        void add(long number) {
            long sum = wrapped + number;
            if (((wrapped ^ sum) & (number ^ sum)) < 0) {
                laps += Long.signum(number);
            }
            wrapped = sum;
        }

        WideSum addAll(WideSum other) {
            add(other.wrapped);
            laps += other.laps;
            return this;
        }

        long toLong() {
            if (laps != 0 && FirstOverflow.isUnseen()) {
                BigInteger total = BigInteger.valueOf(laps).shiftLeft(Long.SIZE).add(BigInteger.valueOf(wrapped));
                FirstOverflow.note("long", "a sum of " + total);
            }
            return wrapped;
        }
    }
}
