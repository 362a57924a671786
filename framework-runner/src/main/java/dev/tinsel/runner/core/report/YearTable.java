package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/** The table of {@code run --markdown}, for a README. It shows no answers, which are their owner's alone. */
public final class YearTable {
    private YearTable() {}

    public static void print(Report report, SourceLinks links, Terminal terminal) {
        boolean showsSource = LeadingColumns.of(report).showsSource();
        List<String> headings = new ArrayList<>(List.of("Puzzle", "Stars", "Parse", "Part 1", "Part 2", "Total"));
        if (showsSource) {
            headings.add(1, "Source");
        }
        Table table = new Table(headings, headings.indexOf("Parse"));
        YearTotals totals = new YearTotals();
        for (Attempt attempt : report.attempts()) {
            List<Styled> row =
                    new ArrayList<>(List.of(Style.PLAIN.of(attempt.plugin().label()), standing(attempt)));
            if (showsSource) {
                row.add(1, Style.PLAIN.of(attempt.plugin().source()));
            }
            if (attempt.parseNanos() >= 0) {
                row.addAll(RunTable.times(attempt));
                totals.add(attempt, attempt.totalNanos());
            }
            table.add(row);
            links.of(attempt.plugin()).ifPresent(table::link);
        }
        totals.addRows(table, headings.size() - 1);
        table.printMarkdown(terminal);
        terminal.print("");
        String times = Cells.anyWarmedUp(report.attempts()) ? Cells.WARMED_UP_LEGEND : "Times are cold: one call each.";
        terminal.print(Cells.STARS_LEGEND + " " + times);
        report.notes().forEach(terminal::note);
        ErrorPrinter.print(report, terminal);
    }

    private static Styled standing(Attempt attempt) {
        Status worst = attempt.worst().status();
        String remark = worst.exitStatus() > 0
                ? worst.label().replace('-', ' ')
                : attempt.kind() == Attempt.Kind.OWN ? "" : attempt.input();
        return Style.PLAIN.of((Cells.stars(attempt).text() + " " + remark).strip());
    }
}
