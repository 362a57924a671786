package dev.tinsel.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A line of an {@link Input} or a piece of one. It knows its place, so its errors point there. */
public final class Span {
    private final int lineNumber;
    private final String line;
    private final int start;
    private final int end;

    private Span(int lineNumber, String line, int start, int end) {
        this.lineNumber = lineNumber;
        this.line = line;
        this.start = start;
        this.end = end;
    }

    static Span ofLine(int lineNumber, String line) {
        return new Span(lineNumber, line, 0, line.length());
    }

    /** Returns the text. */
    public String text() {
        return line.substring(start, end);
    }

    /**
     * Reads the text as one whole number, with any spaces around it.
     *
     * @throws BadInputException if it is none, or does not fit in a {@code long}
     */
    public long number() {
        String digits = text().strip();
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw error(
                    digits.matches("[-+]?[0-9]+")
                            ? "This number does not fit in 64 bits. Check that no separator is missing."
                            : "Expected a whole number here. Check that this is the puzzle's input.");
        }
    }

    /**
     * Returns every whole number in the text. A minus is a sign unless it follows a letter or digit, so {@code x=-3}
     * holds -3, and {@code 2-4} holds 2 and 4.
     *
     * @throws BadInputException if one does not fit in a {@code long}
     */
    public long[] numbers() {
        LongStream.Builder numbers = LongStream.builder();
        forEachNumber(digits -> numbers.add(digits.number()));
        return numbers.build().toArray();
    }

    /**
     * Returns the {@link #numbers()} as {@code int}s, for indexes and points.
     *
     * @throws BadInputException if one does not fit in an {@code int}
     */
    public int[] ints() {
        IntStream.Builder ints = IntStream.builder();
        forEachNumber(digits -> ints.add(digits.intNumber()));
        return ints.build().toArray();
    }

    /** Returns the pieces between white space, from left to right. Punctuation stays with its word. */
    public List<Span> words() {
        return wordsBetween("");
    }

    /** Returns the pieces between white space and some more separators. */
    List<Span> wordsBetween(String separators) {
        List<Span> words = new ArrayList<>();
        int first = start;
        for (int at = start; at <= end; at++) {
            if (at == end || Character.isWhitespace(line.charAt(at)) || separators.indexOf(line.charAt(at)) >= 0) {
                if (first < at) {
                    words.add(piece(first, at));
                }
                first = at + 1;
            }
        }
        return List.copyOf(words);
    }

    /**
     * Matches the whole text against a regular expression and returns its groups, the first at index 0. A group that
     * took no part in the match is empty.
     *
     * @throws BadInputException if the text does not match
     */
    public List<Span> match(String regex) {
        Matcher matcher = matcher(regex);
        if (!matcher.matches()) {
            throw error("Expected text of the form " + regex + " here. Check that this is the puzzle's input.");
        }
        return IntStream.rangeClosed(1, matcher.groupCount())
                .mapToObj(group ->
                        matcher.start(group) < 0 ? piece(end, end) : piece(matcher.start(group), matcher.end(group)))
                .toList();
    }

    /** Returns every match of a regular expression, from left to right. */
    public List<Span> findAll(String regex) {
        return matcher(regex)
                .results()
                .map(found -> piece(found.start(), found.end()))
                .toList();
    }

    /**
     * Reads the text into a record, such as {@link Point}. Each component takes the next value of its type, from left
     * to right, and the text between the values is skipped. A {@code String} may skip only spaces and the usual
     * separators, such as commas, brackets and arrows: to read other symbols, {@linkplain #as(Class, String) give a
     * template}.
     *
     * <pre>{@code
     * record Crate(String name, Point at, List<Integer> weights) {}
     * Crate crate = Input.of("tea at x=3, y=-1 holds 5 + 8").lines().get(0).as(Crate.class);
     * Point at = crate.at(); // Point[x=3, y=-1]
     * List<Integer> weights = crate.weights(); // [5, 8]
     * }</pre>
     *
     * <table class="striped">
     *   <caption>What a component takes</caption>
     *   <tr><th>Type<th>Value
     *   <tr><td>{@code int}, {@code long}<td>a whole number, as {@link #numbers()} finds it
     *   <tr><td>{@code String}<td>a run of letters, digits and underscores, with its sign if it starts with a digit
     *   <tr><td>{@code char}<td>one letter, digit or underscore
     *   <tr><td>an enum<td>a run of letters and underscores, which must name a constant in either case
     *   <tr><td>{@link Direction}<td>the same, or a letter that {@link Direction#of} knows
     *   <tr><td>{@link dev.tinsel.api.math.Range}<td>its first and its last number, as in {@code 2-4}
     *   <tr><td>another record<td>its own components
     *   <tr><td>{@code List} of one of these<td>all that remain, so it must come last
     * </table>
     *
     * @throws BadInputException if a value is missing or does not fit, a number is left over, a {@code String} would
     *     skip a symbol, or the record's constructor refuses the values with an {@link IllegalArgumentException}
     * @throws IllegalArgumentException if the record has a component that cannot be read
     */
    public <R extends Record> R as(Class<R> type) {
        return RecordLines.read(type, List.of(this), "as").get(0);
    }

    /**
     * Reads the text into a record by a template, which has <code>{}</code> for each component and spells out all else.
     * A space in it stands for any run of white space, and spaces around a value do not count.
     *
     * <pre>{@code
     * record Shelf(String pattern, List<Integer> sizes, Point at) {}
     * Shelf shelf = Input.of("#?.# holds 4, 2 at 3x-1").lines().get(0).as(Shelf.class, "{} holds {} at {}x{}");
     * String pattern = shelf.pattern(); // #?.#
     * List<Integer> sizes = shelf.sizes(); // [4, 2]
     * Point at = shelf.at(); // Point[x=3, y=-1]
     * }</pre>
     *
     * <table class="striped">
     *   <caption>What a component takes</caption>
     *   <tr><th>Type<th>Value
     *   <tr><td>{@code int}, {@code long}<td>a whole number, with its sign
     *   <tr><td>{@code String}<td>the shortest text, of any characters, that lets the rest fit
     *   <tr><td>{@code char}<td>any one character but a space
     *   <tr><td>an enum<td>a constant's name in either case, with spaces or underscores; a {@link Direction}'s symbol
     *   <tr><td>another record<td>a <code>{}</code> for each of its components; or, if all inner records are written so,
     *       one for the whole, which is read as {@link #as(Class)} reads
     *   <tr><td>{@code List}, at any place<td>the shortest text that lets the rest fit, split at spaces, commas and
     *       semicolons. Characters and the symbols of directions need nothing between them.
     * </table>
     *
     * @throws BadInputException if the text does not fit, or the record's constructor refuses the values with an {@link
     *     IllegalArgumentException}
     * @throws IllegalArgumentException if the record has a component that cannot be read, or needs another number of
     *     <code>{}</code>
     */
    public <R extends Record> R as(Class<R> type, String template) {
        return RecordLines.readByTemplate(type, List.of(this), template).get(0);
    }

    /** Makes an error that points at the start of this span, for the caller to throw. */
    public BadInputException error(String message) {
        return new BadInputException(message, lineNumber, line.codePointCount(0, start) + 1, line);
    }

    @Override
    public String toString() {
        return text();
    }

    int intNumber() {
        long number = number();
        if (number != (int) number) {
            throw error("This number does not fit in an int. Read it with numbers(), or check that no separator is"
                    + " missing.");
        }
        return (int) number;
    }

    void forEachNumber(Consumer<Span> numbers) {
        for (Span number = firstNumberFrom(start); number != null; number = firstNumberFrom(number.end)) {
            numbers.accept(number);
        }
    }

    /** Returns the first whole number after a piece of this span, or null. */
    @Nullable
    Span numberAfter(Span piece) {
        return firstNumberFrom(piece.end);
    }

    /** Returns the first letter, digit or underscore after a piece of this span, or null. */
    @Nullable
    Span wordCharacterAfter(Span piece) {
        int first = piece.end;
        while (first < end && !isWordCharacter(line.charAt(first))) {
            first++;
        }
        return first < end ? piece(first, first + 1) : null;
    }

    /**
     * Returns the first run of letters, digits and underscores after a piece of this span, or null.
     *
     * @param endsAtDigit whether a digit after the first character ends the run
     */
    @Nullable
    Span wordAfter(Span piece, boolean endsAtDigit) {
        Span first = wordCharacterAfter(piece);
        if (first == null) {
            return null;
        }
        int at = first.end;
        while (at < end && isWordCharacter(line.charAt(at)) && !(endsAtDigit && Character.isDigit(line.charAt(at)))) {
            at++;
        }
        return piece(first.start, at);
    }

    /** Returns a piece of this span together with the plus or minus that is the sign of its first digit, if any. */
    @Nullable
    Span withSign(@Nullable Span piece) {
        if (piece == null || !isDigit(piece.start)) {
            return piece;
        }
        int before = piece.start - 1;
        return isSign(before, '-') || isSign(before, '+') ? piece(before, piece.end) : piece;
    }

    /** Returns what lies between this piece and a later one of its line. */
    Span upTo(Span later) {
        return piece(end, later.start);
    }

    /** Returns the piece between two indexes of the {@link #text()}. */
    Span slice(int from, int to) {
        return piece(start + from, start + to);
    }

    /** Tells whether the character at an index of the {@link #text()} is a usual separator where it stands. */
    boolean isUsualSeparator(int index) {
        return Filler.isUsualSeparator(line, start + index);
    }

    int lineNumber() {
        return lineNumber;
    }

    static boolean isWordCharacter(char character) {
        return Character.isLetterOrDigit(character) || character == '_';
    }

    /** Returns the empty piece before the first character. */
    Span atStart() {
        return piece(start, start);
    }

    /** Returns the empty piece after the last character. */
    Span atEnd() {
        return piece(end, end);
    }

    private @Nullable Span firstNumberFrom(int from) {
        int first = from;
        while (first < end && !isDigit(first)) {
            first++;
        }
        int at = first;
        while (at < end && isDigit(at)) {
            at++;
        }
        return first < at ? piece(isSign(first - 1, '-') ? first - 1 : first, at) : null;
    }

    private boolean isDigit(int at) {
        return line.charAt(at) >= '0' && line.charAt(at) <= '9';
    }

    private boolean isSign(int at, char sign) {
        return at >= start
                && line.charAt(at) == sign
                && (at == start || !Character.isLetterOrDigit(line.charAt(at - 1)));
    }

    private Matcher matcher(String regex) {
        return Pattern.compile(regex).matcher(line).region(start, end);
    }

    private Span piece(int from, int to) {
        return new Span(lineNumber, line, from, to);
    }
}
