package dev.tinsel.runner.report;

import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.solve.Attempt;
import dev.tinsel.runner.solve.Report;
import dev.tinsel.runner.solve.Result;
import dev.tinsel.runner.solve.Status;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Styled;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The table of {@code run}. */
public final class RunTable {
    private RunTable() {}

    public static void print(Report report, Terminal terminal) {
        if (!report.attempts().isEmpty()) {
            Cells cells = new Cells(report);
            table(report, cells).print(terminal);
            for (Attempt attempt : report.attempts()) {
                printLongAnswers(attempt, terminal);
            }
            terminal.print("");
            terminal.print(List.of(Style.FAINT.of(
                    "Times are cold: one call each, with class loading. tinsel bench gives warm ones.")));
            cells.printSampleNote(terminal);
        }
        Findings.print(report, terminal);
    }

    private static Table table(Report report, Cells cells) {
        List<String> headings = cells.leadingHeadings();
        headings.addAll(List.of("Answer 1", "Answer 2", "Parse", "Part 1", "Part 2", "Total"));
        Table table = new Table(headings, headings.indexOf("Parse"));
        long total = 0;
        for (Attempt attempt : report.attempts()) {
            List<Styled> row = cells.leading(attempt);
            List<Styled> times = new ArrayList<>();
            for (int part = 1; part <= 2; part++) {
                Result result = attempt.part(part).orElse(null);
                row.add(result == null ? Style.PLAIN.of("") : Cells.answer(result));
                boolean timed = result != null && result.status() != Status.NO_SUCH_PART;
                Reply.Solved solved = timed ? Objects.requireNonNull(result).solved() : null;
                times.add(Style.FAINT.of(solved == null ? "" : Units.time(solved.nanos())));
            }
            if (attempt.parseNanos() >= 0) {
                row.add(Style.FAINT.of(Units.time(attempt.parseNanos())));
                row.addAll(times);
                row.add(Style.PLAIN.of(Units.time(attempt.totalNanos())));
            }
            table.add(row);
            total += attempt.totalNanos();
        }
        if (report.attempts().size() > 1) {
            List<Styled> row = Cells.totalRow("Total", headings.size() - 1);
            row.add(Style.STRONG.of(Units.time(total)));
            table.add(row);
        }
        return table;
    }

    private static void printLongAnswers(Attempt attempt, Terminal terminal) {
        for (Result result : attempt.results()) {
            if (result.solved() != null) {
                String heading = attempt.plugin().label() + " ("
                        + attempt.plugin().source() + "), " + attempt.input() + ", part " + result.part();
                printIfLong(heading + ":", result.solved().outcome(), terminal);
                if (result.status() == Status.WRONG && result.expected() != null) {
                    printIfLong(heading + ", expected:", result.expected(), terminal);
                }
            }
        }
    }

    private static void printIfLong(String heading, Outcome outcome, Terminal terminal) {
        if (!Cells.fits(outcome)) {
            terminal.print("");
            terminal.print(List.of(Style.STRONG.of(Printable.line(heading))));
            outcome.text().lines().forEach(terminal::print);
        }
    }
}
