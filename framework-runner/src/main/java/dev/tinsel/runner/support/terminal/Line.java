package dev.tinsel.runner.support.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** One line for a {@link Screen}, measured in the terminal's columns. Its text is {@link Printable}. */
public record Line(List<Styled> pieces) {
    public static final Line EMPTY = new Line(List.of());

    private static final Pattern AFTER_SPACES = Pattern.compile("(?<= )(?! )");

    public static Line of(Styled... pieces) {
        return EMPTY.plus(pieces);
    }

    /** Makes a line of each that a text has. */
    public static List<Line> split(Styled text) {
        return text.text().lines().map(line -> of(text.style().of(line))).toList();
    }

    public Line plus(Styled... more) {
        List<Styled> all = new ArrayList<>(pieces);
        for (Styled piece : more) {
            all.add(piece.style().of(Printable.line(piece.text().replace("\t", "    "))));
        }
        return new Line(all);
    }

    /** Adds spaces up to a width. */
    public Line padded(int width) {
        return plus(Style.PLAIN.of(" ".repeat(Math.max(0, width - width()))));
    }

    /** Adds some text at the right edge, if there is room for it. */
    public Line withRight(Styled text, int columns) {
        int start = columns - of(text).width();
        return text.text().isEmpty() || start < width() + 2
                ? this
                : padded(start).plus(text);
    }

    public Line restyled(Style style) {
        return new Line(pieces.stream().map(piece -> style.of(piece.text())).toList());
    }

    public int width() {
        return pieces.stream().mapToInt(piece -> widthOf(piece.text())).sum();
    }

    /** Breaks it between words, and within one only if that is wider than the screen. */
    public List<Line> wrapped(int columns) {
        if (width() <= columns) {
            return List.of(this);
        }
        List<List<Styled>> rows = new ArrayList<>();
        int used = columns;
        for (List<Styled> word : words()) {
            for (List<Styled> unit : lettersIn(word) > columns ? characters(word) : List.of(word)) {
                if (rows.isEmpty() || used + lettersIn(unit) > columns) {
                    rows.add(new ArrayList<>());
                    used = 0;
                }
                for (Styled piece : unit) {
                    String letters = piece.text().stripTrailing();
                    int spaces = Math.min(piece.text().length() - letters.length(), columns - used - widthOf(letters));
                    String placed = letters + " ".repeat(Math.max(0, spaces));
                    rows.get(rows.size() - 1).add(piece.style().of(placed));
                    used += widthOf(placed);
                }
            }
        }
        return rows.stream().map(Line::new).toList();
    }

    public static List<Line> wrapped(List<Line> lines, int columns) {
        return lines.stream().flatMap(line -> line.wrapped(columns).stream()).toList();
    }

    /** Returns each word with the spaces after it. A word may change its style in the middle. */
    private List<List<Styled>> words() {
        List<List<Styled>> words = new ArrayList<>();
        boolean ended = true;
        for (Styled piece : pieces) {
            for (String text : AFTER_SPACES.split(piece.text(), -1)) {
                if (text.isEmpty()) {
                    continue;
                }
                if (ended) {
                    words.add(new ArrayList<>());
                }
                words.get(words.size() - 1).add(piece.style().of(text));
                ended = text.endsWith(" ");
            }
        }
        return words;
    }

    private static int lettersIn(List<Styled> word) {
        return word.stream()
                .mapToInt(piece -> widthOf(piece.text().stripTrailing()))
                .sum();
    }

    private static List<List<Styled>> characters(List<Styled> word) {
        return word.stream()
                .flatMap(piece -> piece.text()
                        .codePoints()
                        .mapToObj(c -> List.of(piece.style().of(Character.toString(c)))))
                .toList();
    }

    private static int widthOf(String text) {
        return text.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
    }
}
