package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.support.format.Table;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A table with a row for each attempt, and the columns that its maker chooses. */
public final class AttemptTable {
    /** A heading, and what an attempt shows below it. */
    public record Column(String heading, Function<Attempt, Styled> cell) {}

    public static final Column INPUT = new Column(
            "Input",
            attempt -> (attempt.kind() == Attempt.Kind.SAMPLE ? Style.NOTABLE : Style.PLAIN).of(attempt.input()));

    /** The times of a first call. */
    public static final List<Column> TIMES = List.of(
            time("Parse", attempt -> Style.FAINT.of(Units.time(attempt.parseNanos()))),
            time("Part 1", attempt -> Cells.time(attempt.part(1))),
            time("Part 2", attempt -> Cells.time(attempt.part(2))),
            time("Total", attempt -> Style.PLAIN.of(Cells.total(attempt.totalNanos(), attempt.timedOut()))));

    private final List<Column> columns = new ArrayList<>();
    private final List<String> headings = new ArrayList<>();
    private final Table table;

    /**
     * Makes one that starts with the puzzle.
     *
     * @param showsSource whether some day has several solutions to tell apart
     * @param figures the last columns, which are aligned to the right. One is called Total.
     */
    public AttemptTable(boolean showsSource, List<Column> texts, List<Column> figures) {
        columns.add(
                new Column("Puzzle", attempt -> Style.PLAIN.of(attempt.plugin().label())));
        if (showsSource) {
            columns.add(new Column(
                    "Source", attempt -> Style.PLAIN.of(attempt.plugin().source())));
        }
        columns.addAll(texts);
        columns.addAll(figures);
        for (Column column : columns) {
            headings.add(column.heading());
        }
        table = new Table(headings, columns.size() - figures.size());
    }

    /** Tells whether some day has several solutions among the attempts. */
    public static boolean hasRivals(List<Attempt> attempts) {
        return new Catalog(attempts.stream().map(Attempt::plugin).distinct().toList(), List.of()).hasRivals();
    }

    /** Returns the table as it is laid out and printed. */
    public Table layout() {
        return table;
    }

    public void add(Attempt attempt) {
        List<Styled> cells = new ArrayList<>();
        for (Column column : columns) {
            cells.add(column.cell().apply(attempt));
        }
        table.add(cells);
    }

    public void addTotal(String label, String time) {
        List<Styled> cells = new ArrayList<>(Collections.nCopies(headings.indexOf("Total"), Style.PLAIN.of("")));
        cells.set(0, Style.STRONG.of(label));
        cells.add(Style.STRONG.of(time));
        table.add(cells);
    }

    /** An attempt whose parsing did not end has no times. */
    private static Column time(String heading, Function<Attempt, Styled> cell) {
        return new Column(heading, attempt -> attempt.parseNanos() < 0 ? Style.PLAIN.of("") : cell.apply(attempt));
    }
}
