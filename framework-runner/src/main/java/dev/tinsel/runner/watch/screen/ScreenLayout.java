package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Shares out a screen's rows. The foot gets its own first, then the results, the errors, and last the output. */
final class ScreenLayout {
    /** Errors keep this many rows even from the results: enough for a compiler's message. */
    private static final int LEAST_ERROR_ROWS = 5;

    /** A blank row, a heading and one line. */
    private static final int LEAST_OUTPUT_ROWS = 3;

    private final int columns;
    private final int rows;

    ScreenLayout(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    List<Line> arrange(Line title, List<Line> results, List<Line> remarks, OutputTail output, List<Line> foot) {
        List<Line> bottom = last(Line.wrapped(foot, columns), Math.max(Math.min(rows, 2), rows / 2));
        int room = rows - bottom.size() - 1;
        List<Line> lines = new ArrayList<>(title.wrapped(columns).subList(0, room > 0 ? 1 : 0));
        List<Line> errors = Line.wrapped(remarks, columns);
        int forErrors = errors.isEmpty() ? 0 : Math.min(room / 3, Math.min(LEAST_ERROR_ROWS, errors.size()) + 1);
        addSection(lines, Line.wrapped(results, columns), room - lines.size() - forErrors);
        addSection(lines, errors, room - lines.size());
        if (output.count() > 0 && room - lines.size() >= LEAST_OUTPUT_ROWS) {
            addSection(lines, endOf(output, room - lines.size() - 2), room - lines.size());
        }
        lines.addAll(Collections.nCopies(rows - bottom.size() - lines.size(), Line.EMPTY));
        lines.addAll(bottom);
        return lines;
    }

    /** Adds a blank row and as much of a section as fits. */
    private void addSection(List<Line> lines, List<Line> section, int room) {
        if (section.isEmpty() || room < 2) {
            return;
        }
        lines.add(Line.EMPTY);
        if (section.size() < room) {
            lines.addAll(section);
        } else {
            lines.addAll(section.subList(0, room - 2));
            lines.add(heading("... and " + (section.size() - room + 2) + " more lines (o shows all)"));
        }
    }

    private List<Line> endOf(OutputTail output, int room) {
        List<Line> shown = new ArrayList<>();
        List<Line> candidates = output.last(room);
        int count = 0;
        while (count < candidates.size() && shown.size() < room) {
            shown.addAll(0, candidates.get(candidates.size() - ++count).wrapped(columns));
        }
        boolean whole = count == output.count() && shown.size() <= room;
        List<Line> section = new ArrayList<>(last(shown, room));
        section.add(
                0,
                heading(
                        whole
                                ? "Output"
                                : "Output, the last " + count + " of " + output.count() + " lines (o shows all)"));
        return section;
    }

    private Line heading(String text) {
        return Line.of(Style.FAINT.of(text)).wrapped(columns).get(0);
    }

    private static List<Line> last(List<Line> lines, int most) {
        return lines.subList(Math.max(0, lines.size() - most), lines.size());
    }
}
