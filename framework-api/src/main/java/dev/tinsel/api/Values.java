package dev.tinsel.api;

import dev.tinsel.api.math.Range;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes values of the pieces of a line that a reader has found, and records of those values. */
final class Values {
    static final String CHECK = " Check that this is the puzzle's input.";

    private Values() {}

    /** Returns the number, character, text or constant that a whole piece stands for. */
    static Object simple(ValueType type, Span piece) {
        return switch (type.kind()) {
            case INT -> intValue(type, piece);
            case LONG -> piece.number();
            case CHAR -> piece.text().charAt(0);
            case STRING -> piece.text();
            case ENUM -> constant(type, piece);
            case RECORD, LIST -> throw new IllegalArgumentException(type.name() + " is made of several pieces.");
        };
    }

    /** Says what a simple value looks like, as in "a whole number for Point.x". */
    static String describe(ValueType type) {
        String value = switch (type.kind()) {
            case INT, LONG -> "a whole number";
            case ENUM ->
                Arrays.stream(type.constants()).map(Enum::name).collect(Collectors.joining(", ", "one of ", ""));
            case CHAR -> "a character";
            default -> "a word";
        };
        return value + " for " + type.name();
    }

    /** Returns the constant that some text names, in either case and with spaces for underscores, or null. */
    static @Nullable Enum<?> constantNamed(ValueType type, String text) {
        String name = text.replace(' ', '_');
        Enum<?> inOtherCase = null;
        for (Enum<?> constant : type.constants()) {
            if (constant.name().equals(name)) {
                return constant;
            } else if (inOtherCase == null && constant.name().equalsIgnoreCase(name)) {
                inOtherCase = constant;
            }
        }
        return inOtherCase;
    }

    /**
     * Makes a record of the values of its components.
     *
     * @param first where an error points if the constructor refuses them
     */
    static Object record(ValueType type, Object[] values, Span first) {
        try {
            return type.type() == Range.class ? range((Long) values[0], (Long) values[1]) : construct(type, values);
        } catch (IllegalArgumentException refusal) {
            String reason = Objects.requireNonNullElse(refusal.getMessage(), "its constructor refuses the values");
            throw first.error("This is no " + type.type().getSimpleName() + ": " + reason);
        }
    }

    private static int intValue(ValueType type, Span piece) {
        long number = piece.number();
        if (number != (int) number) {
            throw piece.error("This number does not fit in " + type.name()
                    + ", an int. Read it into a long, or check that no separator is missing.");
        }
        return (int) number;
    }

    private static Object constant(ValueType type, Span piece) {
        String word = piece.text();
        Enum<?> constant = constantNamed(type, word);
        if (constant != null) {
            return constant;
        }
        if (type.type() == Direction.class && word.length() == 1) {
            try {
                return Direction.of(word.charAt(0));
            } catch (IllegalArgumentException unknown) {
                throw piece.error(unknown.getMessage() + CHECK);
            }
        }
        throw piece.error("Expected " + describe(type) + " here." + CHECK);
    }

    /** An input gives a range's last number, but the record holds the one after it. */
    private static Range range(long first, long last) {
        if (last == Long.MAX_VALUE) {
            throw new IllegalArgumentException("its last number is too large. Check that no separator is missing.");
        }
        return Range.closed(first, last);
    }

    /** Calls a record's constructor, and passes on what that throws. */
    private static Object construct(ValueType type, Object[] values) {
        try {
            return Objects.requireNonNull(type.constructor()).newInstance(values);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof RuntimeException exception) {
                throw exception;
            }
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            throw new UndeclaredThrowableException(thrown);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot make a " + type.type().getName(), impossible);
        }
    }
}
