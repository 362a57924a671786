package util;

public class Sums {
    public static long of(long[] numbers) {
        return java.util.Arrays.stream(numbers).sum();
    }
}
