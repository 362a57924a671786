package dev.tinsel.runner.cli;

import dev.tinsel.runner.support.base.UserError;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * An option, declared once: its name, its help, and how its text becomes a value.
 *
 * @param takesPaths whether its values are files or folders, which are typed from where the user is
 * @param <T> what a command gets for it, whether it was given or not
 */
public record Option<T>(
        String name,
        String label,
        String description,
        Arity arity,
        boolean takesPaths,
        Function<List<String>, T> reader) {
    /** How many values an option takes. */
    enum Arity {
        FLAG,
        ONE,
        MANY
    }

    static Option<Boolean> flag(String name, String description) {
        return new Option<>(name, "", description, Arity.FLAG, false, texts -> !texts.isEmpty());
    }

    static Option<Optional<String>> text(String name, String label, String description) {
        return value(name, label, description, Function.identity());
    }

    /** The reader throws {@link UserError} for a text that is no such value. */
    static <V> Option<Optional<V>> value(String name, String label, String description, Function<String, V> reader) {
        return new Option<>(
                name,
                label,
                description,
                Arity.ONE,
                false,
                texts -> texts.isEmpty() ? Optional.empty() : Optional.of(reader.apply(texts.get(0))));
    }

    /** @param range words the numbers from the least to the most, for the error that refuses any other */
    static Option<Optional<Integer>> number(
            String name, String label, String description, int least, int most, String range) {
        return value(name, label, description, text -> {
            try {
                int number = Integer.parseInt(text);
                if (number >= least && number <= most) {
                    return number;
                }
            } catch (NumberFormatException refusedBelow) {
                // It gets the same message as a number out of range.
            }
            throw new UserError(name + " takes " + range + ", not \"" + text + "\".");
        });
    }

    static Option<List<String>> texts(String name, String label, String description) {
        return values(name, label, description, Function.identity());
    }

    static <V> Option<V> values(String name, String label, String description, Function<List<String>, V> reader) {
        return new Option<>(name, label, description, Arity.MANY, false, reader);
    }

    /** Returns the same option with the help that it needs in one command. */
    Option<T> meaning(String help) {
        return new Option<>(name, label, help, arity, takesPaths, reader);
    }

    /** Returns the same option for files or folders. A command gets them as paths from the workspace's root. */
    Option<T> ofPaths() {
        return new Option<>(name, label, description, arity, true, reader);
    }

    T read(List<String> texts) {
        return reader.apply(texts);
    }
}
