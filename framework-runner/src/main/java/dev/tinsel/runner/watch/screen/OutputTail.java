package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The lines that a round's plugins have printed, each under the heading of its call. Of an endless flood it keeps the end. */
final class OutputTail {
    private static final int MOST_LINES = 200_000;
    private static final int MOST_CHARACTERS = 20_000_000;

    /** A change of colour takes about as much memory as this many characters. */
    private static final int CHARACTERS_PER_PIECE = 50;

    /** A longer line is kept as several. */
    private static final int LONGEST_LINE = 2000;

    private static final String USUAL_HEADING = "Output";

    private record Printed(String heading, List<Styled> pieces) {
        Line line() {
            return Line.of(pieces.toArray(Styled[]::new));
        }

        int size() {
            return pieces.stream()
                    .mapToInt(piece -> piece.text().length() + CHARACTERS_PER_PIECE)
                    .sum();
        }
    }

    private final Deque<Printed> lines = new ArrayDeque<>();
    private final List<Styled> unfinished = new ArrayList<>();
    private int unfinishedLength;

    /** Whether a carriage return was last, so that more text takes the place of the unfinished line. */
    private boolean returned;

    private String heading = USUAL_HEADING;
    private long characters;
    private long dropped;

    void label(String newHeading) {
        if (!unfinished.isEmpty()) {
            endLine();
        }
        heading = newHeading;
    }

    void add(Styled piece) {
        String text = piece.text();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean full =
                    (returned ? 0 : unfinishedLength) + i - start >= LONGEST_LINE && !Character.isLowSurrogate(c);
            if (c == '\n' || c == '\r' || full) {
                append(piece.style().of(text.substring(start, i)));
                start = c == '\n' || c == '\r' ? i + 1 : i;
                returned = c == '\r';
                if (!returned) {
                    endLine();
                }
            }
        }
        append(piece.style().of(text.substring(start)));
    }

    void clear() {
        lines.clear();
        forgetUnfinished();
        heading = USUAL_HEADING;
        characters = 0;
        dropped = 0;
    }

    /** Returns all that it has kept, with the headings. */
    List<Line> all() {
        List<Line> all = new ArrayList<>();
        if (dropped > 0) {
            all.add(Line.of(Style.NOTABLE.of("The first " + dropped + " lines were not kept.")));
        }
        String last = "";
        for (Printed printed :
                Stream.concat(lines.stream(), lastIfUnfinished().stream()).toList()) {
            if (!printed.heading().equals(last)) {
                last = printed.heading();
                all.addAll(List.of(Line.EMPTY, Line.of(Style.FAINT.of(last))));
            }
            all.add(printed.line());
        }
        return all;
    }

    /** Returns as much of the end as fits. The first row is a heading, which says if there is more. */
    List<Line> end(int columns, int rows) {
        Deque<Line> shown = new ArrayDeque<>();
        Iterator<Printed> older = lines.descendingIterator();
        Printed next = lastIfUnfinished().orElseGet(() -> older.hasNext() ? older.next() : null);
        if (next == null || rows < 2) {
            return List.of();
        }
        String top = next.heading();
        boolean cut = dropped > 0;
        for (; next != null; next = older.hasNext() ? older.next() : null) {
            boolean otherCall = !next.heading().equals(top);
            int room = rows - shown.size() - (otherCall ? 2 : 1);
            if (room < 1) {
                cut = true;
                break;
            }
            if (otherCall) {
                shown.addFirst(ScreenLayout.heading(top, columns));
                top = next.heading();
            }
            List<Line> wrapped = next.line().wrapped(columns);
            cut |= wrapped.size() > room;
            for (int i = wrapped.size() - 1; i >= Math.max(0, wrapped.size() - room); i--) {
                shown.addFirst(wrapped.get(i));
            }
        }
        long count = dropped + lines.size() + (unfinished.isEmpty() ? 0 : 1);
        shown.addFirst(
                ScreenLayout.heading(top + (cut ? " (the end of " + count + " lines; o shows all)" : ""), columns));
        return List.copyOf(shown);
    }

    private Optional<Printed> lastIfUnfinished() {
        return unfinished.isEmpty() ? Optional.empty() : Optional.of(new Printed(heading, List.copyOf(unfinished)));
    }

    private void append(Styled piece) {
        if (piece.text().isEmpty()) {
            return;
        }
        if (returned) {
            forgetUnfinished();
        }
        unfinished.add(piece);
        unfinishedLength += piece.text().length();
    }

    private void endLine() {
        Printed line = new Printed(heading, List.copyOf(unfinished));
        lines.add(line);
        characters += line.size();
        forgetUnfinished();
        while (lines.size() > MOST_LINES || characters > MOST_CHARACTERS) {
            characters -= lines.remove().size();
            dropped++;
        }
    }

    private void forgetUnfinished() {
        unfinished.clear();
        unfinishedLength = 0;
        returned = false;
    }
}
