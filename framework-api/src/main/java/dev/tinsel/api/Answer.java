package dev.tinsel.api;

import dev.tinsel.api.tools.Point3;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The outcome of a part. Answers are equal when their text is, so {@code of(7)} equals {@code of("7")}. */
public final class Answer {
    private static final Answer NO_SOLUTION = new Answer(null);
    private static final Answer NO_SUCH_PART = new Answer(null);

    private final @Nullable String text;

    private Answer(@Nullable String text) {
        this.text = text;
    }

    /**
     * Answers with a number. Java widens a {@code char} to one, so {@code of('A')} is 65: for the letter, write {@code
     * of(String.valueOf(letter))}.
     */
    public static Answer of(long number) {
        return new Answer(Long.toString(number));
    }

    /** Answers with a number of any size. */
    public static Answer of(BigInteger number) {
        return new Answer(number.toString());
    }

    /** Answers with text, which may have several lines. */
    public static Answer of(String text) {
        return new Answer(Objects.requireNonNull(text, "The text of an answer is null"));
    }

    /**
     * Answers with the text that some characters spell.
     *
     * <pre>{@code
     * Answer word = Answer.of(new char[] {'e', 'l', 'f'}); // elf
     * }</pre>
     */
    public static Answer of(char[] characters) {
        return new Answer(new String(characters));
    }

    /**
     * Answers with a point's coordinates, as the site takes them.
     *
     * <pre>{@code
     * Answer place = Answer.of(new Point(7, -3)); // 7,-3
     * }</pre>
     */
    public static Answer of(Point point) {
        return new Answer(point.x() + "," + point.y());
    }

    /**
     * Answers with a point's three coordinates, as the site takes them.
     *
     * <pre>{@code
     * Answer place = Answer.of(new Point3(7, -3, 12)); // 7,-3,12
     * }</pre>
     */
    public static Answer of(Point3 point) {
        return new Answer(point.x() + "," + point.y() + "," + point.z());
    }

    /** Answers with a picture: its rows as lines of text, with no line end after the last. */
    public static Answer of(Grid picture) {
        String rows = picture.toString();
        return new Answer(rows.substring(0, rows.length() - 1));
    }

    /** Answers with the cost that a search found, or {@link #noSolution()} if it proved that there is none. */
    public static Answer of(OptionalLong cost) {
        return cost.isPresent() ? of(cost.getAsLong()) : NO_SOLUTION;
    }

    /** Says that this input is proved to have no solution. A solver that merely gives up must throw instead. */
    public static Answer noSolution() {
        return NO_SOLUTION;
    }

    /** Says that the puzzle has no such part, or that it is not written yet. */
    public static Answer noSuchPart() {
        return NO_SUCH_PART;
    }

    /** Returns the answer as one would type it in; empty for no solution and no such part. */
    public Optional<String> text() {
        return Optional.ofNullable(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Answer that && text != null && text.equals(that.text));
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(text);
    }

    @Override
    public String toString() {
        if (text != null) {
            return text;
        }
        return equals(NO_SOLUTION) ? "no solution" : "no such part";
    }
}
