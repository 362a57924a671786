package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The lines that a round's plugins have printed. Of an endless flood it keeps the end. */
final class OutputTail {
    private static final int MOST_LINES = 200_000;
    private static final int MOST_CHARACTERS = 20_000_000;

    /** A longer line is kept as several. */
    private static final int LONGEST_LINE = 2000;

    private final Deque<String> lines = new ArrayDeque<>();
    private final StringBuilder unfinished = new StringBuilder();
    private long characters;
    private long dropped;

    void add(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (unfinished.length() >= LONGEST_LINE && !Character.isLowSurrogate(c))) {
                endLine();
            }
            if (c != '\n') {
                unfinished.append(c);
            }
        }
    }

    void clear() {
        lines.clear();
        unfinished.setLength(0);
        characters = 0;
        dropped = 0;
    }

    long count() {
        return dropped + lines.size() + (unfinished.isEmpty() ? 0 : 1);
    }

    /** Returns the last lines. If it has dropped some of those, the first says so. */
    List<Line> last(int most) {
        List<Line> last = new ArrayList<>(unfinished.isEmpty() ? List.of() : List.of(lineOf(unfinished.toString())));
        for (Iterator<String> older = lines.descendingIterator(); older.hasNext() && last.size() < most; ) {
            last.add(lineOf(older.next()));
        }
        if (dropped > 0 && last.size() < most) {
            last.add(Line.of(Style.NOTABLE.of("The first " + dropped + " lines were not kept.")));
        }
        Collections.reverse(last);
        return last;
    }

    private void endLine() {
        lines.add(unfinished.toString());
        characters += unfinished.length();
        unfinished.setLength(0);
        while (lines.size() > MOST_LINES || characters > MOST_CHARACTERS) {
            characters -= lines.remove().length();
            dropped++;
        }
    }

    private static Line lineOf(String text) {
        return Line.of(Style.PLAIN.of(text.stripTrailing()));
    }
}
