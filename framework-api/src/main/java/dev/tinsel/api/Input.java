package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A puzzle input, the same whichever encoding and line ends it was saved with. Spaces are data and are never trimmed;
 * only empty lines at the very end, and Markdown fences around the whole, are dropped. Every reader
 * takes time and memory in proportion to the input.
 */
public final class Input {
    private final Document document;
    private final int firstLine;
    private final int endLine;

    private Input(Document document, int firstLine, int endLine) {
        this.document = document;
        this.firstLine = firstLine;
        this.endLine = endLine;
    }

    /**
     * Reads a file's bytes: UTF-8 with or without a byte-order mark, or UTF-16 with one.
     *
     * @throws BadInputException if they are empty, not text, or a well-known wrong file such as an error page
     */
    public static Input of(byte[] bytes) {
        Document document = Document.of(bytes);
        int first = document.nextText(0);
        int end = document.lineCount();
        if (first < end && MarkdownFences.opens(document, first)) {
            end = MarkdownFences.closing(document, first);
            while (document.text(end - 1).isEmpty()) {
                end--;
            }
            WrongFiles.refuseText(document, document.nextText(first + 1), end);
            return new Input(document, first + 1, end);
        }
        WrongFiles.refuseText(document, first, end);
        return new Input(document, 0, end);
    }

    /**
     * Makes an input from text, as a test would.
     *
     * @throws BadInputException as {@link #of(byte[])} does
     */
    public static Input of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** Returns the whole text. Every line, the last one too, ends in {@code \n}. */
    public String text() {
        StringBuilder text = new StringBuilder(document.end(endLine - 1) - document.start(firstLine) + 1);
        for (int line = firstLine; line < endLine; line++) {
            text.append(document.text(line)).append('\n');
        }
        return text.toString();
    }

    /** Returns the lines, without their line ends. There is at least one. */
    public List<Span> lines() {
        return IntStream.range(firstLine, endLine).mapToObj(this::line).toList();
    }

    /** Returns the runs of lines between blank lines. Their errors still count lines from the top of the file. */
    public List<Input> blocks() {
        List<Input> blocks = new ArrayList<>();
        int start = firstLine;
        for (int line = firstLine; line <= endLine; line++) {
            if (line == endLine || document.isBlank(line)) {
                if (start < line) {
                    blocks.add(new Input(document, start, line));
                }
                start = line + 1;
            }
        }
        return List.copyOf(blocks);
    }

    /**
     * Returns every whole number, as {@link Span#numbers()} finds them.
     *
     * @throws BadInputException if one does not fit in a {@code long}
     */
    public long[] numbers() {
        LongStream.Builder numbers = LongStream.builder();
        for (int line = firstLine; line < endLine; line++) {
            line(line).forEachNumber(digits -> numbers.add(digits.number()));
        }
        return numbers.build().toArray();
    }

    /**
     * Returns the {@link #numbers()} as {@code int}s, for indexes and points.
     *
     * @throws BadInputException if one does not fit in an {@code int}
     */
    public int[] ints() {
        IntStream.Builder ints = IntStream.builder();
        for (int line = firstLine; line < endLine; line++) {
            line(line).forEachNumber(digits -> ints.add(digits.intNumber()));
        }
        return ints.build().toArray();
    }

    /** Returns the {@link Span#words()} of all lines. */
    public List<Span> words() {
        return lines().stream().flatMap(line -> line.words().stream()).toList();
    }

    /**
     * Reads each line that is not blank into a record, as {@link Span#as} does.
     *
     * <pre>{@code
     * record Move(Direction way, int steps) {}
     * List<Move> moves = Input.of("R 4\nU 12").linesAs(Move.class);
     * Move last = moves.get(1); // Move[way=UP, steps=12]
     * }</pre>
     *
     * @throws BadInputException that points at the first place where a line does not fit the record
     * @throws IllegalArgumentException if the record has a component that cannot be read
     */
    public <R extends Record> List<R> linesAs(Class<R> type) {
        List<R> records = new ArrayList<>();
        for (int line = firstLine; line < endLine; line++) {
            if (!document.isBlank(line)) {
                records.add(line(line).as(type));
            }
        }
        return List.copyOf(records);
    }

    /**
     * Reads the lines as a map. Blank lines around it or between all of its rows, an indent common to all rows and
     * trailing spaces are left out; short rows are filled up with spaces, which {@link Grid#requireOnly} can refuse.
     *
     * @throws BadInputException for any other blank line, a tab, or a character that is not printable ASCII
     */
    public Grid grid() {
        return new GridReader(document, firstLine, endLine).read();
    }

    /** Makes an error about the input as a whole, for the caller to throw. */
    public BadInputException error(String message) {
        return new BadInputException(message);
    }

    /** Tells the user of something odd that does not stop the parser. */
    public void warn(String message) {
        document.warn(message);
    }

    /** Returns the warnings given so far for this file, through any of its blocks and grids. */
    public List<String> warnings() {
        return document.warnings();
    }

    private Span line(int line) {
        return Span.ofLine(line + 1, document.text(line));
    }
}
