package dev.tinsel.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks the values of a record out of one span, from left to right, as {@link Span#as(Class)} describes. */
final class RecordReader {
    private final Span text;
    /** Is shown all that is skipped, unless anything may be. */
    private final @Nullable Filler filler;
    /** The last piece that was taken. The next value is looked for after it. */
    private Span taken;

    private int takenCount;
    /** The element of the list that the values end in, once that has been read. */
    private @Nullable ValueType elementType;

    private boolean isListEmpty;

    private RecordReader(Span text, @Nullable Filler filler) {
        this.text = text;
        this.filler = filler;
        taken = text.atStart();
    }

    /** Reads a record, or a list of records. */
    static Object read(ValueType type, Span text, @Nullable Filler filler) {
        RecordReader reader = new RecordReader(text, filler);
        Object value = reader.value(type);
        Span leftOver = text.numberAfter(reader.taken);
        if (leftOver != null) {
            throw leftOver.error(type.name() + " has no component left for this number." + Values.CHECK);
        }
        reader.skipRest();
        return value;
    }

    private Object value(ValueType type) {
        return switch (type.kind()) {
            case RECORD -> record(type);
            case LIST -> list(type);
            default -> Values.simple(type, take(type));
        };
    }

    /** Returns the piece that a value of a type would begin with, or null if there is none. */
    private @Nullable Span next(ValueType type) {
        return switch (type.kind()) {
            case INT, LONG -> text.withSign(text.numberAfter(taken));
            case CHAR -> text.wordCharacterAfter(taken);
            case STRING -> text.withSign(text.wordAfter(taken, /* endsAtDigit= */ false));
            case ENUM -> text.wordAfter(taken, /* endsAtDigit= */ true);
            case RECORD, LIST -> next(type.within().get(0));
        };
    }

    private Span take(ValueType type) {
        Span piece = next(type);
        if (piece == null) {
            throw text.atEnd().error("Expected " + Values.describe(type) + " here." + Values.CHECK);
        }
        if (filler != null) {
            filler.skipBefore(takenCount, taken.upTo(piece), type);
        }
        takenCount++;
        taken = piece;
        return piece;
    }

    private void skipRest() {
        if (filler != null && isListEmpty) {
            filler.skipEmptyList(takenCount, taken.upTo(text.atEnd()), Objects.requireNonNull(elementType));
        } else if (filler != null) {
            filler.skipRest(taken.upTo(text.atEnd()), elementType);
        }
    }

    private List<Object> list(ValueType type) {
        ValueType element = type.within().get(0);
        List<Object> values = new ArrayList<>();
        while (next(element) != null) {
            values.add(value(element));
        }
        elementType = element;
        isListEmpty = values.isEmpty();
        return List.copyOf(values);
    }

    private Object record(ValueType type) {
        Span first = Objects.requireNonNullElse(next(type), taken);
        Object[] values = new Object[type.within().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = value(type.within().get(i));
        }
        return Values.record(type, values, first);
    }
}
