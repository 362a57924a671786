package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A puzzle input, the same whichever encoding and line ends it was saved with. Spaces are data and are never trimmed;
 * only blank lines at the very end, and Markdown fences around the whole, are dropped. Every reader
 * takes time and memory in proportion to the input.
 */
public final class Input {
    private final Document document;
    private final int firstLine;
    /** The line after the last one that is not blank. */
    private final int endLine;
    /** Where the {@link #text()} ends. Lines of only spaces at the end stay in it, as stored answers carry its hash. */
    private final int textEndLine;

    private Input(Document document, int firstLine, int textEndLine) {
        this.document = document;
        this.firstLine = firstLine;
        this.textEndLine = textEndLine;
        int end = textEndLine;
        while (document.isBlank(end - 1)) {
            end--;
        }
        endLine = end;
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

    /**
     * Returns the whole text. Every line, the last one too, ends in {@code \n}. Only here are lines of nothing but spaces
     * at the very end kept.
     */
    public String text() {
        StringBuilder text = new StringBuilder(document.end(textEndLine - 1) - document.start(firstLine) + 1);
        for (int line = firstLine; line < textEndLine; line++) {
            text.append(document.text(line)).append('\n');
        }
        return text.toString();
    }

    /** Returns the lines, without their line ends. There is at least one. */
    public List<Span> lines() {
        return IntStream.range(firstLine, endLine).mapToObj(this::line).toList();
    }

    /**
     * Returns the input without its first lines, such as a header. Its errors still count lines from the top of the file.
     *
     * <pre>{@code
     * List<Point> points = Input.of("x y\n3 4").skipLines(1).linesAs(Point.class); // [Point[x=3, y=4]]
     * }</pre>
     *
     * @throws BadInputException if no line would be left
     * @throws IllegalArgumentException if the count is negative
     */
    public Input skipLines(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot skip " + count + " lines.");
        }
        if (count >= endLine - firstLine) {
            throw line(endLine - 1).atEnd().error("Expected more lines after this one. Check that the input is whole.");
        }
        return new Input(document, firstLine + count, textEndLine);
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
     * Reads each line that is not blank into a record, as {@link Span#as(Class)} does. A record with a {@code String}
     * in it may skip only filler: text that is the same, spaces aside, at that place of every line.
     *
     * <pre>{@code
     * record Move(Direction way, int steps) {}
     * List<Move> moves = Input.of("R 4\nU 12").linesAs(Move.class);
     * Move last = moves.get(1); // Move[way=UP, steps=12]
     * }</pre>
     *
     * @throws BadInputException that points at the first place where a line does not fit the record, or where it would
     *     skip data. It shows a template that fits the lines, if it finds one.
     * @throws IllegalArgumentException if the record has a component that cannot be read
     */
    public <R extends Record> List<R> linesAs(Class<R> type) {
        return RecordLines.read(type, linesWithText(), "linesAs");
    }

    /**
     * Reads each line that is not blank into a record by a template, as {@link Span#as(Class, String)} does.
     *
     * <pre>{@code
     * record Road(String from, String to, int miles) {}
     * List<Road> roads = Input.of("Ash to Elm = 12\nElm to Old Oak = 7").linesAs(Road.class, "{} to {} = {}");
     * Road last = roads.get(1); // Road[from=Elm, to=Old Oak, miles=7]
     * }</pre>
     *
     * @throws BadInputException that points at the first place where a line does not fit
     * @throws IllegalArgumentException if the record has a component that cannot be read, or needs another number of
     *     <code>{}</code>
     */
    public <R extends Record> List<R> linesAs(Class<R> type, String template) {
        return RecordLines.readByTemplate(type, linesWithText(), template);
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

    private List<Span> linesWithText() {
        List<Span> lines = new ArrayList<>();
        for (int line = firstLine; line < endLine; line++) {
            if (!document.isBlank(line)) {
                lines.add(line(line));
            }
        }
        return lines;
    }

    private Span line(int line) {
        return Span.ofLine(line + 1, document.text(line));
    }
}
