package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.report.LeadingColumns;
import dev.tinsel.runner.core.report.SourceLinks;
import dev.tinsel.runner.core.report.Table;
import dev.tinsel.runner.core.report.Units;
import dev.tinsel.runner.core.report.YearTotals;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of {@code bench}, for a terminal or as Markdown. */
public final class BenchTable {
    private static final int BAR_WIDTH = 10;

    private record Row(Attempt attempt, Timing timing) {
        long median() {
            return timing.total().median();
        }
    }

    private final Benchmarks benchmarks;
    private final LeadingColumns leading;
    private final List<Row> timed = new ArrayList<>();

    public BenchTable(Benchmarks benchmarks) {
        this.benchmarks = benchmarks;
        this.leading = LeadingColumns.of(benchmarks.report());
        for (int i = 0; i < benchmarks.timings().size(); i++) {
            Attempt attempt = benchmarks.report().attempts().get(i);
            benchmarks.timings().get(i).ifPresent(timing -> timed.add(new Row(attempt, timing)));
        }
    }

    public void print(Terminal terminal) {
        table(null).print(terminal);
        printNotes(terminal);
    }

    public void printMarkdown(SourceLinks links, Terminal terminal) {
        table(links).printMarkdown(terminal);
        terminal.print("");
        terminal.print(Cells.STARS_LEGEND);
        printNotes(terminal);
    }

    private void printNotes(Terminal terminal) {
        terminal.print("");
        terminal.print(
                List.of(Style.FAINT.of("Warm medians ± half the distance between the quartiles. A year counts each"
                        + " day's fastest solution, averaged over its inputs.")));
        if (timed.stream().anyMatch(row -> !row.timing().settled())) {
            terminal.print(
                    List.of(Style.NOTABLE.of("~ marks times that had not settled; a larger --budget may lower them.")));
        }
        benchmarks.report().notes().forEach(note -> terminal.print(List.of(Style.NOTABLE.of(note))));
        ErrorPrinter.print(benchmarks.report(), terminal);
    }

    /** With links it is for a README, and has stars too. */
    private Table table(@Nullable SourceLinks links) {
        List<String> headings = leading.headings();
        if (links != null) {
            headings.add("Stars");
        }
        int parseColumn = headings.size();
        headings.addAll(List.of("Parse", "Part 1", "Part 2", "Total", "First call", "Allocated"));
        if (leading.showsSource()) {
            headings.add("Ratio");
        }
        headings.add("Of slowest");
        Table table = new Table(headings, parseColumn);
        table.mayOmit("Of slowest", "Allocated", "First call", "Parse", "Part 1", "Part 2");
        for (int i = 0; i < benchmarks.timings().size(); i++) {
            Attempt attempt = benchmarks.report().attempts().get(i);
            List<Styled> row = leading.cells(attempt);
            if (links != null) {
                row.add(Cells.stars(attempt));
            }
            row.addAll(benchmarks
                    .timings()
                    .get(i)
                    .map(timing -> figures(new Row(attempt, timing)))
                    .orElseGet(() -> List.of(Cells.answer(attempt.worst()))));
            table.add(row);
            if (links != null) {
                links.of(attempt.plugin()).ifPresent(table::link);
            }
        }
        YearTotals totals = new YearTotals();
        timed.forEach(row -> totals.add(row.attempt(), row.median()));
        totals.addRows(table, parseColumn + 3);
        return table;
    }

    private List<Styled> figures(Row row) {
        Timing timing = row.timing();
        List<Styled> figures = new ArrayList<>(List.of(
                Style.PLAIN.of(summary(timing.parse())),
                Style.PLAIN.of(summary(timing.part1())),
                Style.PLAIN.of(summary(timing.part2())),
                Style.STRONG.of((timing.settled() ? "" : "~") + summary(timing.total())),
                Style.FAINT.of(Units.time(row.attempt().totalNanos())),
                Style.FAINT.of(Units.bytes(timing.allocatedBytes()))));
        if (leading.showsSource()) {
            List<Long> rivals = timed.stream()
                    .filter(other -> other.attempt()
                                    .plugin()
                                    .day()
                                    .equals(row.attempt().plugin().day())
                            && other.attempt()
                                    .snapshot()
                                    .hash()
                                    .equals(row.attempt().snapshot().hash()))
                    .map(Row::median)
                    .toList();
            double ratio = (double) row.median() / (double) Math.max(1, Collections.min(rivals));
            figures.add(Style.PLAIN.of(rivals.size() > 1 ? Units.digits(ratio) + "×" : ""));
        }
        long slowest = Math.max(1, timed.stream().mapToLong(Row::median).max().orElse(1));
        int bar = (int) Math.max(1, row.median() * BAR_WIDTH / slowest);
        figures.add((row.median() == slowest ? Style.NOTABLE : Style.FAINT).of("█".repeat(bar)));
        return figures;
    }

    private static String summary(Summary summary) {
        return Units.time(summary.median()) + " ±"
                + Math.round(100.0 * (double) summary.spread() / (double) Math.max(1, summary.median())) + "%";
    }
}
