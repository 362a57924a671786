package dev.tinsel.api.tools;

import dev.tinsel.api.internal.numbering.ArrayCheck;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Counts how often each item occurs: a multiset with {@code long} counts. It is not thread-safe.
 *
 * <pre>{@code
 * Counter<String> birds = new Counter<>();
 * birds.add("hen", 3);
 * birds.add("dove");
 * long hens = birds.get("hen"); // 3
 * long geese = birds.get("goose"); // 0
 * long all = birds.total(); // 4
 * }</pre>
 *
 * @param <T> the item, which must be immutable, with {@code equals} and {@code hashCode}
 */
public final class Counter<T> {
    private final Map<T, Long> counts = new LinkedHashMap<>();
    private final ArrayCheck arrays = new ArrayCheck("key");

    /** Makes a counter in which every count is 0. */
    public Counter() {}

    /**
     * Counts some items.
     *
     * <pre>{@code
     * Counter<String> birds = Counter.of(List.of("hen", "dove", "hen")); // {hen=2, dove=1}
     * }</pre>
     */
    public static <T> Counter<T> of(Iterable<? extends T> items) {
        Counter<T> counter = new Counter<>();
        items.forEach(counter::add);
        return counter;
    }

    /**
     * Counts the characters of a text.
     *
     * <pre>{@code
     * Counter<Character> letters = Counter.of("noon"); // {n=2, o=2}
     * }</pre>
     */
    public static Counter<Character> of(CharSequence text) {
        Counter<Character> counter = new Counter<>();
        for (int i = 0; i < text.length(); i++) {
            counter.add(text.charAt(i));
        }
        return counter;
    }

    /** Adds 1 to the count of an item, as {@link #add(Object, long)} does. */
    public long add(T item) {
        return add(item, 1);
    }

    /**
     * Adds to the count of an item.
     *
     * @param amount may be negative
     * @return the new count
     * @throws ArithmeticException if that does not fit in a {@code long}
     * @throws IllegalArgumentException if the item is an array, or a record that holds another array than the items
     *     before it and has no {@code equals} of its own
     */
    public long add(T item, long amount) {
        long count = Math.addExact(get(item), amount);
        if (count == 0) {
            counts.remove(item);
        } else {
            counts.put(item, count);
        }
        return count;
    }

    /** Returns the count of an item: 0 if it was never added. It refuses what {@link #add(Object, long)} does. */
    public long get(T item) {
        arrays.check(item);
        return counts.getOrDefault(item, 0L);
    }

    /** Returns the items whose count is not 0, oldest first. The list is a copy, so a loop over it may go on adding. */
    public List<T> items() {
        return List.copyOf(counts.keySet());
    }

    /**
     * Returns the {@link #items()}, the most common first. Of those with equal counts, the oldest comes first.
     *
     * <pre>{@code
     * List<Character> letters = Counter.of("sleet").mostCommon(); // [e, s, l, t]
     * }</pre>
     */
    public List<T> mostCommon() {
        return mostCommon(Comparator.comparingInt(item -> 0));
    }

    /**
     * Returns the {@link #items()}, the most common first.
     *
     * <pre>{@code
     * List<Character> letters = Counter.of("sleet").mostCommon(Comparator.naturalOrder()); // [e, l, s, t]
     * }</pre>
     *
     * @param ties orders the items that have equal counts
     */
    public List<T> mostCommon(Comparator<? super T> ties) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<T, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey, ties))
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * Returns the count of each of the {@link #items()}, the highest first.
     *
     * <pre>{@code
     * boolean hasPair = Counter.of("sleet").counts().anyMatch(count -> count == 2); // true
     * List<Long> shape = Counter.of("sleet").counts().boxed().toList(); // [2, 1, 1, 1]
     * }</pre>
     */
    public LongStream counts() {
        return LongStream.of(counts.values().stream()
                .sorted(Comparator.reverseOrder())
                .mapToLong(Long::longValue)
                .toArray());
    }

    /**
     * Returns the sum of all counts.
     *
     * @throws ArithmeticException if adding them up overflows a {@code long}
     */
    public long total() {
        long total = 0;
        for (long count : counts.values()) {
            total = Math.addExact(total, count);
        }
        return total;
    }

    /** Returns the counts as in <code>{hen=3, dove=1}</code>. */
    @Override
    public String toString() {
        return counts.toString();
    }
}
