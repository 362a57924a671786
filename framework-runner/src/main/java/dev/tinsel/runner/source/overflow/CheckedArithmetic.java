package dev.tinsel.runner.source.overflow;

/**
 * What checked code calls in place of some instructions; see {@link ArithmeticRewriter}. Each arithmetic method is named after
 * its instruction and returns what that would. They are small, so that the JIT inlines them.
 */
public final class CheckedArithmetic {
    private CheckedArithmetic() {}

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

    /** Only checks: the instruction follows. */
    public static void iinc(int value, int step) {
        if (step > 0 ? value > Integer.MAX_VALUE - step : value < Integer.MIN_VALUE - step) {
            note("int", value, step > 0 ? "+" : "-", Math.abs(step));
        }
    }

    /** A negative distance is no mistake: {@code x << n | x >>> -n} is how a rotation is written. */
    public static int ishl(int value, int distance) {
        if (distance >= Integer.SIZE) {
            note("int", value, "<<", distance);
        }
        return value << distance;
    }

    public static int ishr(int value, int distance) {
        if (distance >= Integer.SIZE) {
            note("int", value, ">>", distance);
        }
        return value >> distance;
    }

    public static int iushr(int value, int distance) {
        if (distance >= Integer.SIZE) {
            note("int", value, ">>>", distance);
        }
        return value >>> distance;
    }

    public static long lshl(long value, int distance) {
        if (distance >= Long.SIZE) {
            note("long", value, "<<", distance);
        }
        return value << distance;
    }

    public static long lshr(long value, int distance) {
        if (distance >= Long.SIZE) {
            note("long", value, ">>", distance);
        }
        return value >> distance;
    }

    public static long lushr(long value, int distance) {
        if (distance >= Long.SIZE) {
            note("long", value, ">>>", distance);
        }
        return value >>> distance;
    }

    public static short i2s(int value) {
        if ((short) value != value) {
            noteCast("short", value);
        }
        return (short) value;
    }

    public static int l2i(long value) {
        if ((int) value != value) {
            noteCast("int", value);
        }
        return (int) value;
    }

    public static int f2i(float value) {
        return d2i(value);
    }

    public static long f2l(float value) {
        return d2l(value);
    }

    public static int d2i(double value) {
        if (value >= 0x1p31 || value <= -0x1p31 - 1) {
            noteSaturation("int", value);
        }
        return (int) value;
    }

    public static long d2l(double value) {
        if (value >= 0x1p63 || value < -0x1p63) {
            noteSaturation("long", value);
        }
        return (long) value;
    }

    private static void note(String type, long a, String operator, long b) {
        if (FirstOverflow.isUnseen()) {
            FirstOverflow.note(type, a + " " + operator + " " + b);
        }
    }

    private static void noteCast(String type, long value) {
        if (FirstOverflow.isUnseen()) {
            FirstOverflow.note(type, "(" + type + ") " + value);
        }
    }

    /** People cast infinity to get the largest value. */
    private static void noteSaturation(String type, double value) {
        if (FirstOverflow.isUnseen() && Double.isFinite(value)) {
            FirstOverflow.note(type, "(" + type + ") " + value);
        }
    }
}
