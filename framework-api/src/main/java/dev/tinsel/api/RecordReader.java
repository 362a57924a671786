package dev.tinsel.api;

import dev.tinsel.api.math.Range;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one span into a record, from left to right, as {@link Span#as} describes. */
final class RecordReader {
    private static final String CHECK = " Check that this is the puzzle's input.";

    private final Span text;
    /** The last piece that was taken. The next value is looked for after it. */
    private Span taken;

    private RecordReader(Span text) {
        this.text = text;
        taken = text.atStart();
    }

    static <R extends Record> R read(Class<R> type, Span text) {
        RecordReader reader = new RecordReader(text);
        Object record = reader.value(ValueType.ofRecord(type));
        Span leftOver = text.numberAfter(reader.taken);
        if (leftOver != null) {
            throw leftOver.error(type.getSimpleName() + " has no component left for this number." + CHECK);
        }
        return type.cast(record);
    }

    private Object value(ValueType type) {
        return switch (type.kind()) {
            case INT -> intValue(type);
            case LONG -> take(type).number();
            case CHAR -> take(type).text().charAt(0);
            case STRING -> take(type).text();
            case ENUM -> constant(type);
            case RECORD -> record(type);
            case LIST -> list(type.within().get(0));
        };
    }

    /** Returns the piece that a value of a type would begin with, or null if there is none. */
    private @Nullable Span next(ValueType type) {
        return switch (type.kind()) {
            case INT, LONG -> text.numberAfter(taken);
            case CHAR -> text.wordAfter(taken, character -> false);
            case STRING -> text.wordAfter(taken, character -> true);
            case ENUM -> text.wordAfter(taken, character -> !Character.isDigit(character));
            case RECORD, LIST -> next(type.within().get(0));
        };
    }

    private Span take(ValueType type) {
        Span piece = next(type);
        if (piece == null) {
            boolean isNumber = type.kind() == ValueType.Kind.INT || type.kind() == ValueType.Kind.LONG;
            throw text.atEnd()
                    .error("Expected " + (isNumber ? "a whole number" : "a word") + " for " + type.name() + " here."
                            + CHECK);
        }
        taken = piece;
        return piece;
    }

    private int intValue(ValueType type) {
        long number = take(type).number();
        if (number != (int) number) {
            throw taken.error("This number does not fit in " + type.name()
                    + ", an int. Read it into a long, or check that no separator is missing.");
        }
        return (int) number;
    }

    private Object constant(ValueType type) {
        String word = take(type).text();
        Enum<?>[] constants = (Enum<?>[]) type.type().getEnumConstants();
        Enum<?> inOtherCase = null;
        for (Enum<?> constant : constants) {
            if (constant.name().equals(word)) {
                return constant;
            } else if (inOtherCase == null && constant.name().equalsIgnoreCase(word)) {
                inOtherCase = constant;
            }
        }
        if (inOtherCase != null) {
            return inOtherCase;
        }
        if (type.type() == Direction.class && word.length() == 1) {
            try {
                return Direction.of(word.charAt(0));
            } catch (IllegalArgumentException unknown) {
                throw taken.error(unknown.getMessage() + CHECK);
            }
        }
        String names = Arrays.stream(constants).map(Enum::name).collect(Collectors.joining(", "));
        throw taken.error("Expected one of " + names + " for " + type.name() + " here." + CHECK);
    }

    private List<Object> list(ValueType element) {
        List<Object> values = new ArrayList<>();
        while (next(element) != null) {
            values.add(value(element));
        }
        return List.copyOf(values);
    }

    private Object record(ValueType type) {
        Span first = Objects.requireNonNullElse(next(type), taken);
        Object[] values = new Object[type.within().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = value(type.within().get(i));
        }
        try {
            return type.type() == Range.class ? range((Long) values[0], (Long) values[1]) : construct(type, values);
        } catch (IllegalArgumentException refusal) {
            String reason = Objects.requireNonNullElse(refusal.getMessage(), "its constructor refuses the values");
            throw first.error("This is no " + type.type().getSimpleName() + ": " + reason);
        }
    }

    /** An input gives a range's last number, but the record holds the one after it. */
    private Range range(long first, long last) {
        if (last == Long.MAX_VALUE) {
            throw taken.error("This number is too large to end a Range. Check that no separator is missing.");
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
