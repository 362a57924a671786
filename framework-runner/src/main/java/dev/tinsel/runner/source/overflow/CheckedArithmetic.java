package dev.tinsel.runner.source.overflow;

import dev.tinsel.runner.core.host.HotLine;
import org.jspecify.annotations.Nullable;

/**
 * What checked code calls in place of some instructions; see {@link ArithmeticRewriter}. Each arithmetic method is named after
 * its instruction and returns what that would. They are small, so that the JIT inlines them.
 */
public final class CheckedArithmetic {
    private static @Nullable String overflow;

    private CheckedArithmetic() {}

    /** Forgets what was seen. */
    public static void reset() {
        overflow = null;
    }

    public static @Nullable String firstOverflow() {
        return overflow;
    }

    public static int iadd(int a, int b) {
        int sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0) {
            note("int", a, "+", b);
        }
        return sum;
    }

    public static int isub(int a, int b) {
        int difference = a - b;
        if (((a ^ b) & (a ^ difference)) < 0) {
            note("int", a, "-", b);
        }
        return difference;
    }

    public static int imul(int a, int b) {
        long product = (long) a * b;
        if ((int) product != product) {
            note("int", a, "*", b);
        }
        return (int) product;
    }

    public static long ladd(long a, long b) {
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0) {
            note("long", a, "+", b);
        }
        return sum;
    }

    public static long lsub(long a, long b) {
        long difference = a - b;
        if (((a ^ b) & (a ^ difference)) < 0) {
            note("long", a, "-", b);
        }
        return difference;
    }

    public static long lmul(long a, long b) {
        if (Math.multiplyHigh(a, b) != (a * b) >> (Long.SIZE - 1)) {
            note("long", a, "*", b);
        }
        return a * b;
    }

    public static int l2i(long value) {
        if ((int) value != value && overflow == null) {
            overflow = describe("int", "(int) " + value);
        }
        return (int) value;
    }

    private static void note(String type, long a, String operator, long b) {
        if (overflow == null) {
            overflow = describe(type, a + " " + operator + " " + b);
        }
    }

    private static String describe(String type, String operation) {
        StackWalker.StackFrame caller = StackWalker.getInstance()
                .walk(frames -> frames.dropWhile(
                                frame -> frame.getClassName().equals(CheckedArithmetic.class.getName()))
                        .findFirst())
                .orElseThrow();
        return type + " overflow at " + HotLine.placeOf(caller.toStackTraceElement()) + ": " + operation;
    }
}
