package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.report.AttemptTable;
import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.List;

/** The table of {@code run --markdown}, for a README. It shows no answers, which are their owner's alone. */
public final class YearTable {
    private YearTable() {}

    public static void print(Report report, SourceLinks links, Terminal terminal) {
        AttemptTable table = new AttemptTable(
                AttemptTable.hasRivals(report.attempts()),
                List.of(new AttemptTable.Column("Stars", YearTable::standing)),
                AttemptTable.TIMES);
        for (Attempt attempt : report.attempts()) {
            table.add(attempt);
            links.of(attempt.plugin()).ifPresent(table.layout()::link);
        }
        DayTime.addYearTotals(
                table,
                report.attempts().stream()
                        .filter(attempt -> attempt.parseNanos() >= 0 || attempt.timedOut())
                        .toList(),
                Attempt::totalNanos);
        table.layout().markdown().forEach(terminal::print);
        terminal.print("");

        terminal.print(Cells.STARS_LEGEND + " " + Cells.timesLegend(report));
        report.notes().forEach(terminal::note);
        ErrorPrinter.print(report, terminal);
    }

    /** Returns the stars, and what went wrong or that the input is a sample. */
    static Styled standing(Attempt attempt) {
        Status worst = attempt.worst().status();
        String remark = worst.exitStatus() > 0
                ? worst.label().replace('-', ' ')
                : attempt.kind() == Attempt.Kind.OWN ? "" : attempt.input();
        return Style.PLAIN.of((Cells.stars(attempt).text() + " " + remark).strip());
    }
}
