package dev.tinsel.api;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A small input with the answers that it must give. Only the parts given an answer are run on it.
 *
 * <pre>{@code
 * Example small = Example.of("1 2 3").part1(6).part2(60).option("rounds", 10);
 * }</pre>
 */
public final class Example {
    private final String text;
    private final Map<Integer, Answer> answers;
    private final Map<String, String> options;

    private Example(String text, Map<Integer, Answer> answers, Map<String, String> options) {
        this.text = text;
        this.answers = answers;
        this.options = options;
    }

    /** Starts an example from its input. */
    public static Example of(String text) {
        return new Example(Objects.requireNonNull(text), Map.of(), Map.of());
    }

    /** Returns a copy that expects this number of part 1. */
    public Example part1(long expected) {
        return part1(Answer.of(expected));
    }

    /** Returns a copy that expects this text of part 1. */
    public Example part1(String expected) {
        return part1(Answer.of(expected));
    }

    /** Returns a copy that expects this of part 1: no solution, say. */
    public Example part1(Answer expected) {
        return new Example(text, with(answers, 1, expected), options);
    }

    /** Returns a copy that expects this number of part 2. */
    public Example part2(long expected) {
        return part2(Answer.of(expected));
    }

    /** Returns a copy that expects this text of part 2. */
    public Example part2(String expected) {
        return part2(Answer.of(expected));
    }

    /** Returns a copy that expects this of part 2: no solution, say. */
    public Example part2(Answer expected) {
        return new Example(text, with(answers, 2, expected), options);
    }

    /** Returns a copy whose parts find this value, as text, under {@link Context#option(String, long)}. */
    public Example option(String name, Object value) {
        return new Example(text, answers, with(options, name, value.toString()));
    }

    /** Returns the input. */
    public String text() {
        return text;
    }

    /** Returns what part 1 or 2 must answer, if the example says. */
    public Optional<Answer> expected(int part) {
        return Optional.ofNullable(answers.get(part));
    }

    /** Returns the options by name. */
    public Map<String, String> options() {
        return options;
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> copy = new HashMap<>(map);
        copy.put(key, value);
        return Map.copyOf(copy);
    }
}
