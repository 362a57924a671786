package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Shares out the rows of one frame. What matters most takes its rows first, so the status and the real answers are the last to go. */
final class ScreenLayout {
    /**
     * The lines at the bottom.
     *
     * @param notes of which the latest are kept
     */
    record Foot(List<Line> notes, List<Line> status, Line keys) {}

    /** Enough for both parts, even where each answer needs a row of its own. */
    private static final int LEAST_ANSWER_ROWS = 4;

    /** Enough for a compiler's message. */
    private static final int LEAST_ERROR_ROWS = 5;

    private final int columns;
    private final int rows;
    private int left;

    ScreenLayout(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.left = rows;
    }

    static Line heading(String text, int columns) {
        return Line.of(Style.FAINT.of(text)).wrapped(columns).get(0);
    }

    /** @param results gives the wrapped results, with only as many examples as fit in some number of rows */
    List<Line> arrange(Line title, IntFunction<List<Line>> results, List<Line> remarks, OutputTail output, Foot foot) {
        List<Line> status = Line.wrapped(foot.status(), columns);
        List<Line> keys = foot.keys().wrapped(columns);
        List<Line> notes = Line.wrapped(foot.notes(), columns);
        List<Line> errors = Line.wrapped(remarks, columns);

        int forStatus = take(Math.min(1, status.size()));
        int forAnswers = take(Math.min(results.apply(0).size(), Math.max(LEAST_ANSWER_ROWS, rows / 2)));
        forStatus += take(status.size() - forStatus);
        int forKeys = take(keys.size());
        int forNotes = take(Math.min(notes.size(), Math.max(1, rows / 2 - forStatus - forKeys)));
        int forErrors = take(Math.min(errors.size(), LEAST_ERROR_ROWS));
        List<Line> lines = new ArrayList<>(title.wrapped(columns).subList(0, take(1)));
        List<Line> fitting = results.apply(forAnswers + left);
        int forResults = forAnswers + take(fitting.size() - forAnswers);

        // One blank row above the foot.
        take(1);
        addSection(lines, cut(fitting, forResults), take(fitting.isEmpty() ? 0 : 1));
        int gap = take(errors.isEmpty() ? 0 : 1);
        addSection(lines, cut(errors, forErrors + take(errors.size() - forErrors)), gap);
        addSection(lines, output.end(columns, left - 1), 1);

        lines.addAll(Collections.nCopies(rows - lines.size() - forNotes - forStatus - forKeys, Line.EMPTY));
        lines.addAll(notes.subList(notes.size() - forNotes, notes.size()));
        lines.addAll(status.subList(0, forStatus));
        lines.addAll(keys.subList(0, forKeys));
        return lines;
    }

    /** Returns as many of some rows as are left. */
    private int take(int wanted) {
        int given = Math.max(0, Math.min(wanted, left));
        left -= given;
        return given;
    }

    private static void addSection(List<Line> lines, List<Line> section, int gap) {
        if (!section.isEmpty()) {
            lines.addAll(Collections.nCopies(gap, Line.EMPTY));
            lines.addAll(section);
        }
    }

    /** Says what is left out, unless rows are too few to spend one on that. */
    private List<Line> cut(List<Line> section, int room) {
        if (section.size() <= room || room <= LEAST_ANSWER_ROWS) {
            return section.subList(0, Math.min(room, section.size()));
        }
        List<Line> shown = new ArrayList<>(section.subList(0, room - 1));
        shown.add(heading("... and " + (section.size() - shown.size()) + " more lines (o shows all)", columns));
        return shown;
    }
}
