package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.report.AttemptTable;
import dev.tinsel.runner.core.report.AttemptTable.Column;
import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.support.format.Table;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table of {@code bench}, for a terminal or as Markdown. */
public final class BenchTable {
    private static final int BAR_WIDTH = 10;

    private final Benchmarks benchmarks;

    private final Map<Attempt, Timing> timed;

    public BenchTable(Benchmarks benchmarks) {
        this.benchmarks = benchmarks;
        this.timed = benchmarks.timings();
    }

    public void print(Terminal terminal) {
        table(null).print(terminal);
        printNotes(terminal);
    }

    public void printMarkdown(SourceLinks links, Terminal terminal) {
        table(links).markdown().forEach(terminal::print);
        terminal.print("");
        terminal.print(Cells.STARS_LEGEND);
        printNotes(terminal);
    }

    private void printNotes(Terminal terminal) {
        terminal.print("");
        terminal.print(
                List.of(Style.FAINT.of("Warm medians ± half the distance between the quartiles. A year counts each"
                        + " day's fastest solution, averaged over its inputs.")));
        if (!timed.values().stream().allMatch(Timing::settled)) {
            terminal.print(
                    List.of(Style.NOTABLE.of("~ marks times that had not settled; a larger --budget may lower them.")));
        }
        benchmarks.report().notes().forEach(note -> terminal.print(List.of(Style.NOTABLE.of(note))));
        ErrorPrinter.print(benchmarks.report(), terminal);
    }

    /** With links it is for a README, and has stars too. */
    private Table table(@Nullable SourceLinks links) {
        List<Attempt> attempts = benchmarks.report().attempts();
        boolean hasRivals = AttemptTable.hasRivals(attempts);
        List<Column> texts = links == null
                ? List.of(AttemptTable.INPUT)
                : List.of(AttemptTable.INPUT, new Column("Stars", Cells::stars));
        AttemptTable table = new AttemptTable(hasRivals, texts, figures(hasRivals));
        table.layout().mayOmit("Of slowest", "Allocated", "First call", "Parse", "Part 1", "Part 2");
        for (Attempt attempt : attempts) {
            table.add(attempt);
            if (links != null) {
                links.of(attempt.plugin()).ifPresent(table.layout()::link);
            }
        }
        DayTime.addYearTotals(table, benchmarks.withTimes(), benchmarks::totalNanos);
        return table.layout();
    }

    /** An attempt that has no times shows what went wrong in the first of these. */
    private List<Column> figures(boolean hasRivals) {
        List<Column> figures = new ArrayList<>(List.of(
                new Column(
                        "Parse",
                        attempt -> timed.containsKey(attempt)
                                ? Style.PLAIN.of(summary(timed.get(attempt), Timing::parse))
                                : Cells.answer(attempt.worst())),
                figure("Part 1", (attempt, timing) -> Style.PLAIN.of(summary(timing, Timing::part1))),
                figure("Part 2", (attempt, timing) -> Style.PLAIN.of(summary(timing, Timing::part2))),
                figure(
                        "Total",
                        (attempt, timing) ->
                                Style.STRONG.of((timing.settled() ? "" : "~") + summary(timing, Timing::total))),
                figure("First call", (attempt, timing) -> Style.FAINT.of(Units.time(attempt.totalNanos()))),
                figure("Allocated", (attempt, timing) -> Style.FAINT.of(Units.bytes(timing.allocatedBytes())))));
        if (hasRivals) {
            figures.add(figure("Ratio", (attempt, timing) -> ratioToFastestRival(attempt)));
        }
        figures.add(figure("Of slowest", (attempt, timing) -> bar(timing.total().median())));
        return figures;
    }

    private Column figure(String heading, BiFunction<Attempt, Timing, Styled> cell) {
        return new Column(
                heading,
                attempt -> timed.containsKey(attempt) ? cell.apply(attempt, timed.get(attempt)) : Style.PLAIN.of(""));
    }

    private Styled ratioToFastestRival(Attempt attempt) {
        List<Long> rivals = timed.keySet().stream()
                .filter(other -> other.plugin().day().equals(attempt.plugin().day())
                        && other.snapshot().hash().equals(attempt.snapshot().hash()))
                .map(benchmarks::totalNanos)
                .toList();
        double ratio = (double) benchmarks.totalNanos(attempt) / (double) Math.max(1, Collections.min(rivals));
        return Style.PLAIN.of(rivals.size() > 1 ? Units.digits(ratio) + "×" : "");
    }

    private Styled bar(long median) {
        long slowest = Math.max(
                1,
                timed.keySet().stream().mapToLong(benchmarks::totalNanos).max().orElse(1));
        return (median == slowest ? Style.NOTABLE : Style.FAINT)
                .of("█".repeat((int) Math.max(1, median * BAR_WIDTH / slowest)));
    }

    /** One repeat has no spread. */
    static String summary(Timing timing, Function<Timing, Summary> step) {
        Summary summary = step.apply(timing);
        if (timing.repeats() < 2) {
            return Units.time(summary.median());
        }
        return Units.time(summary.median()) + " ±"
                + Math.round(100.0 * (double) summary.spread() / (double) Math.max(1, summary.median())) + "%";
    }
}
