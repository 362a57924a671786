package dev.tinsel.api.tools;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All ways to order some items, or to choose among them. The items are copied at once, and each list is made as the
 * stream is read, so a stream that is cut short costs only what was read. Items that are equal still count as different.
 */
public final class Choices {
    private Choices() {}

    /**
     * Returns all n! orders of n items. They come sorted by the items' positions, so the given order is the first.
     *
     * <pre>{@code
     * Stream<List<Integer>> orders = Choices.permutations(List.of(1, 2, 3));
     * List<List<Integer>> first = orders.limit(3).toList(); // [[1, 2, 3], [1, 3, 2], [2, 1, 3]]
     * }</pre>
     */
    public static <T> Stream<List<T>> permutations(Collection<? extends T> items) {
        List<T> all = List.copyOf(items);
        return Stream.iterate(firstPositions(all.size()), Objects::nonNull, Choices::nextPermutation)
                .map(positions -> pick(all, positions));
    }

    /**
     * Returns all 2<sup>n</sup> subsets of n items, the smallest first. Each keeps the items' order.
     *
     * <pre>{@code
     * List<List<String>> bags = Choices.subsets(List.of("a", "b")).toList(); // [[], [a], [b], [a, b]]
     * }</pre>
     */
    public static <T> Stream<List<T>> subsets(Collection<? extends T> items) {
        return subsets(List.copyOf(items), 0, items.size());
    }

    /**
     * Returns the subsets of one size, which are also called combinations. There are none if the items are too few.
     *
     * <pre>{@code
     * List<List<String>> bags = Choices.subsets(List.of("a", "b", "c"), 2).toList(); // [[a, b], [a, c], [b, c]]
     * }</pre>
     *
     * @throws IllegalArgumentException if the size is negative
     */
    public static <T> Stream<List<T>> subsets(Collection<? extends T> items, int size) {
        if (size < 0) {
            throw new IllegalArgumentException("The size of a subset cannot be negative, but is " + size);
        }
        return size > items.size() ? Stream.empty() : subsets(List.copyOf(items), size, size);
    }

    private static <T> Stream<List<T>> subsets(List<T> items, int least, int most) {
        return Stream.iterate(
                        firstPositions(least),
                        positions -> positions.length <= most,
                        positions -> nextSubset(positions, items.size()))
                .map(positions -> pick(items, positions));
    }

    /** Returns the next ascending positions below a count, or after the last of their size the first of the next size. */
    private static int[] nextSubset(int[] positions, int count) {
        int size = positions.length;
        int moving = size - 1;
        while (moving >= 0 && positions[moving] == count - size + moving) {
            moving--;
        }
        if (moving < 0) {
            return firstPositions(size + 1);
        }
        int[] next = positions.clone();
        for (int i = moving; i < size; i++) {
            next[i] = positions[moving] + 1 + i - moving;
        }
        return next;
    }

    private static int[] firstPositions(int size) {
        return IntStream.range(0, size).toArray();
    }

    /** Returns the next order in lexicographic order, or null after the last. */
    private static int @Nullable [] nextPermutation(int[] positions) {
        int last = positions.length - 1;
        // All after the pivot descend, so they have been through all their orders.
        int pivot = last - 1;
        while (pivot >= 0 && positions[pivot] > positions[pivot + 1]) {
            pivot--;
        }
        if (pivot < 0) {
            return null;
        }
        int[] next = positions.clone();
        for (int i = pivot + 1; i <= last; i++) {
            next[i] = positions[last + pivot + 1 - i];
        }
        int higher = pivot + 1;
        while (next[higher] < positions[pivot]) {
            higher++;
        }
        next[pivot] = next[higher];
        next[higher] = positions[pivot];
        return next;
    }

    private static <T> List<T> pick(List<T> items, int[] positions) {
        List<T> picked = new ArrayList<>(positions.length);
        for (int position : positions) {
            picked.add(items.get(position));
        }
        return Collections.unmodifiableList(picked);
    }
}
