package dev.tinsel.runner.report;

import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.Result;
import dev.tinsel.runner.run.Status;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/** What does not fit in a table's cell: failures and problems, on standard error. */
public final class ErrorPrinter {
    private ErrorPrinter() {}

    static void print(Report report, Terminal terminal) {
        List<String> withoutInput = new ArrayList<>();
        for (Attempt attempt : report.attempts()) {
            Failure last = null;
            for (Result result : attempt.results()) {
                Failure failure = result.failure();
                if (result.status() == Status.NO_INPUT && report.inputsOptional()) {
                    withoutInput.add(attempt.plugin().day().toString());
                } else if (failure != null
                        && (last == null || !failure.message().equals(last.message()))) {
                    terminal.note(failure.describe(attempt.plugin().day() + ", " + attempt.input()));
                    last = failure;
                }
            }
        }
        GuessNotes.print(report, terminal);
        if (!withoutInput.isEmpty()) {
            terminal.note("To see the paths tried for a day without input, name it: tinsel run " + withoutInput.get(0));
        }
        if (report.recorded() != null) {
            terminal.note(report.recorded());
        }
        print(report.problems(), terminal);
    }

    public static void print(List<Problem> problems, Terminal terminal) {
        for (Problem problem : problems) {
            terminal.note((problem.exitStatus() == 0 ? "warning: " : "error: ") + Printable.line(problem.source())
                    + ": " + problem.message() + Failure.indented(problem.trace()));
        }
    }
}
