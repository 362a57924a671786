package dev.tinsel.api.math;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A run of whole numbers, from its start up to but not including its end. Overflow is an {@link ArithmeticException}.
 *
 * @param start the first number
 * @param end the number after the last; the same as the start if the range is empty
 */
public record Range(long start, long end) {
    /**
     * Makes the range that stops just before an end.
     *
     * @throws IllegalArgumentException if the end lies before the start
     */
    public Range {
        if (end < start) {
            throw new IllegalArgumentException("A range cannot end at " + end + ", before its start at " + start);
        }
    }

    /** Makes the range that includes both its first and its last number, as {@code 2-4} does in an input. */
    public static Range closed(long first, long last) {
        if (last < first) {
            throw new IllegalArgumentException("A range's last number, " + last + ", is below its first, " + first);
        }
        return new Range(first, Math.addExact(last, 1));
    }

    /** Makes the range of so many numbers from a start. */
    public static Range ofLength(long start, long length) {
        return new Range(start, Math.addExact(start, length));
    }

    /** Returns the fewest ranges that hold the same numbers, in ascending order. None is empty, and none touch. */
    public static List<Range> merge(Collection<Range> ranges) {
        List<Range> sorted = new ArrayList<>(ranges);
        sorted.removeIf(range -> range.start == range.end);
        sorted.sort(Comparator.comparingLong(Range::start));
        List<Range> merged = new ArrayList<>();
        for (Range range : sorted) {
            int last = merged.size() - 1;
            if (last < 0 || merged.get(last).end < range.start) {
                merged.add(range);
            } else if (merged.get(last).end < range.end) {
                merged.set(last, new Range(merged.get(last).start, range.end));
            }
        }
        return List.copyOf(merged);
    }

    /** Returns how many numbers it holds. */
    public long length() {
        return Math.subtractExact(end, start);
    }

    /** Tells whether it holds a number. */
    public boolean contains(long number) {
        return start <= number && number < end;
    }

    /** Returns the numbers that are also in another range, if there are any. */
    public Optional<Range> overlap(Range other) {
        long from = Math.max(start, other.start);
        long to = Math.min(end, other.end);
        return from < to ? Optional.of(new Range(from, to)) : Optional.empty();
    }

    /** Returns the numbers that are not in another range: up to two ranges, in ascending order and never empty ones. */
    public List<Range> minus(Range other) {
        if (overlap(other).isEmpty()) {
            return start < end ? List.of(this) : List.of();
        }
        List<Range> left = new ArrayList<>(2);
        if (start < other.start) {
            left.add(new Range(start, other.start));
        }
        if (other.end < end) {
            left.add(new Range(other.end, end));
        }
        return List.copyOf(left);
    }

    /** Returns the range with an offset added to each number. */
    public Range shift(long offset) {
        return new Range(Math.addExact(start, offset), Math.addExact(end, offset));
    }

    /** Returns the range as in {@code [2, 5)}. */
    @Override
    public String toString() {
        return "[" + start + ", " + end + ")";
    }
}
