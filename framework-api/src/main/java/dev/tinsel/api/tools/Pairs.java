package dev.tinsel.api.tools;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All pairs of a collection.
 *
 * <pre>{@code
 * List<String> games = Pairs.of(List.of("a", "b", "c"), String::concat).toList(); // [ab, ac, bc]
 * }</pre>
 */
public final class Pairs {
    private Pairs() {}

    /**
     * Combines each item with each later one, so n items give n(n - 1) / 2 results. Items that are equal still make a
     * pair. The items are copied at once, and the pairs are made as the stream is read.
     *
     * @param combine is given the earlier item first
     */
    public static <T, R> Stream<R> of(
            Collection<? extends T> items, BiFunction<? super T, ? super T, ? extends R> combine) {
        List<T> list = List.copyOf(items);
        return IntStream.range(0, list.size()).boxed().mapMulti((first, results) -> {
            T earlier = list.get(first);
            for (int second = first + 1; second < list.size(); second++) {
                results.accept(combine.apply(earlier, list.get(second)));
            }
        });
    }
}
