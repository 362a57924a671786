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
 * All ways to order some items. The items are copied at once, and each list is made as the stream is read, so a stream
 * that is cut short costs only what was read. Items that are equal still count as different ones.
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
        return Stream.iterate(IntStream.range(0, all.size()).toArray(), Objects::nonNull, Choices::nextPermutation)
                .map(positions -> pick(all, positions));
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
