package dev.tinsel.api.tools;

import dev.tinsel.api.internal.numbering.ArrayCheck;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A function that remembers its results. It may call itself through {@link #get}, which the function of {@code
 * HashMap.computeIfAbsent} must not. For several arguments, make the key a record. It is not thread-safe.
 *
 * <pre>{@code
 * class Stairs {
 *     final Memo<Integer, Long> ways = new Memo<>(this::count);
 *
 *     long count(int steps) {
 *         return steps < 2 ? 1 : ways.get(steps - 1) + ways.get(steps - 2);
 *     }
 * }
 * long ways = new Stairs().ways.get(80); // 37889062373143906
 * }</pre>
 *
 * @param <K> the key, which must be immutable, with {@code equals} and {@code hashCode}
 * @param <V> the result
 */
public final class Memo<K, V> {
    private final Function<? super K, ? extends V> function;
    /** A key maps to null while its result is being computed. */
    private final Map<K, @Nullable V> results = new HashMap<>();

    private final ArrayCheck arrays = new ArrayCheck("key");
    /** How many results are being computed. */
    private int depth;

    /** Makes an empty memo of a function, whose result must depend on its key alone. */
    public Memo(Function<? super K, ? extends V> function) {
        this.function = Objects.requireNonNull(function);
    }

    /**
     * Returns the function's result for a key, and computes it only the first time. If the function throws, nothing is
     * remembered for that key.
     *
     * @throws IllegalArgumentException if the key is an array, or a record that holds another array than the keys
     *     before it in the same recursion and has no {@code equals} of its own
     * @throws IllegalStateException if the result for a key depends on itself
     */
    public V get(K key) {
        V result = results.get(key);
        if (result != null) {
            return result;
        }
        if (results.containsKey(key)) {
            throw new IllegalStateException("The result for " + key + " depends on itself, so the recursion would never"
                    + " end. Check the base case, and that the key holds every argument.");
        }
        if (depth == 0) {
            // Each recursion may have an array of its own, such as that of one line of the input.
            arrays.reset();
        }
        arrays.check(key);
        results.put(key, null);
        depth++;
        try {
            result = Objects.requireNonNull(function.apply(key), "The function of a memo returned null");
            results.put(key, result);
            return result;
        } finally {
            depth--;
            if (result == null) {
                results.remove(key);
            }
        }
    }
}
