package dev.tinsel.runner.support.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers for people: three digits and a unit. By hand, since a first {@code String.format} costs milliseconds. */
public final class Units {
    private static final List<String> OF_TIME = List.of("ns", "µs", "ms", "s");

    private Units() {}

    public static String time(long nanos) {
        return scaled(nanos, OF_TIME);
    }

    /** Reads what {@link #time} has written, and gives 0 for any other text. */
    public static long nanosIn(String text) {
        Matcher time = Pattern.compile("(\\d+(?:\\.\\d+)?) (" + String.join("|", OF_TIME) + ")")
                .matcher(text);
        return time.matches()
                ? Math.round(Double.parseDouble(time.group(1)) * Math.pow(1000, OF_TIME.indexOf(time.group(2))))
                : 0;
    }

    public static String bytes(long bytes) {
        return scaled(bytes, List.of("B", "kB", "MB", "GB"));
    }

    public static String count(long count) {
        return scaled(count, List.of("", "thousand", "million", "billion")).strip();
    }

    public static String digits(double value) {
        int decimals = value < 9.995 ? 2 : value < 99.95 ? 1 : 0;
        if (decimals == 0) {
            return Long.toString(Math.round(value));
        }
        long scale = decimals == 2 ? 100 : 10;
        long scaled = Math.round(value * (double) scale);
        return scaled / scale + "." + Long.toString(scale + scaled % scale).substring(1);
    }

    private static String scaled(long amount, List<String> units) {
        double value = (double) amount;
        int unit = 0;
        while (value >= 999.5 && unit < units.size() - 1) {
            value /= 1000;
            unit++;
        }
        return (unit == 0 ? Long.toString(amount) : digits(value)) + " " + units.get(unit);
    }
}
