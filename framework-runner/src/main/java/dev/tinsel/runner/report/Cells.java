package dev.tinsel.runner.report;

import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.solve.Attempt;
import dev.tinsel.runner.solve.Report;
import dev.tinsel.runner.solve.Result;
import dev.tinsel.runner.solve.Status;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Styled;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Day;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The cells and notes that the tables of {@code run} and {@code bench} share. */
final class Cells {
    private static final int LONGEST_ANSWER = 48;

    private final Report report;
    private final boolean showSource;

    Cells(Report report) {
        this.report = report;
        Map<Day, String> sources = new HashMap<>();
        boolean several = false;
        for (Attempt attempt : report.attempts()) {
            String other = sources.put(attempt.plugin().day(), attempt.plugin().source());
            several |= other != null && !other.equals(attempt.plugin().source());
        }
        showSource = several;
    }

    boolean showsSource() {
        return showSource;
    }

    List<String> leadingHeadings() {
        return new ArrayList<>(showSource ? List.of("Puzzle", "Source", "Input") : List.of("Puzzle", "Input"));
    }

    List<Styled> leading(Attempt attempt) {
        List<Styled> cells =
                new ArrayList<>(List.of(Style.PLAIN.of(attempt.plugin().label())));
        if (showSource) {
            cells.add(Style.PLAIN.of(attempt.plugin().source()));
        }
        cells.add((attempt.ownPath() == null ? Style.PLAIN : Style.NOTABLE).of(attempt.input()));
        return cells;
    }

    /** Starts a row of totals, filled up to a column. */
    static List<Styled> totalRow(String label, int column) {
        List<Styled> cells = new ArrayList<>(Collections.nCopies(column, Style.PLAIN.of("")));
        cells.set(0, Style.STRONG.of(label));
        return cells;
    }

    static Styled answer(Result result) {
        Reply.Solved solved = result.solved();
        if (solved == null) {
            return (result.status() == Status.NO_INPUT ? Style.FAINT : Style.BAD)
                    .of(result.status().label().replace('-', ' '));
        }
        String text = fits(solved.outcome()) ? solved.outcome().text() : "(below)";
        if (result.status() == Status.WRONG) {
            Outcome expected = Objects.requireNonNull(result.expected());
            return Style.BAD.of(text + " (wrong" + (fits(expected) ? ", expected " + expected.text() : "") + ")");
        }
        if (result.isVerified()) {
            return Style.GOOD.of(text + " (right)");
        }
        return result.status() == Status.NO_SUCH_PART ? Style.FAINT.of("-") : Style.STRONG.of(text);
    }

    static boolean fits(Outcome outcome) {
        return outcome.text().length() <= LONGEST_ANSWER && !outcome.text().contains("\n");
    }

    void printSampleNote(Terminal terminal) {
        Set<String> paths = new LinkedHashSet<>();
        for (Attempt attempt : report.attempts()) {
            if (attempt.ownPath() != null) {
                paths.add(attempt.ownPath());
            }
        }
        if (!paths.isEmpty()) {
            terminal.print(List.of(Style.NOTABLE.of(
                    "A sample is a made-up input. Save your own as " + String.join(", ", paths) + ".")));
        }
    }
}
