package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What does not fit in a table's cell: failures and problems, on standard error. */
public final class ErrorPrinter {
    private ErrorPrinter() {}

    public static void print(Report report, Terminal terminal) {
        print(report, terminal, Set.of());
    }

    /** @param told the failures that were printed while the run went on */
    static void print(Report report, Terminal terminal, Set<String> told) {
        List<String> withoutInput = new ArrayList<>();
        for (Attempt attempt : report.attempts()) {
            if (attempt.worst().status() == Status.NO_INPUT && report.inputsOptional()) {
                withoutInput.add(attempt.plugin().day().toString());
            } else {
                failures(attempt).stream()
                        .filter(failure -> !told.contains(failure))
                        .forEach(terminal::note);
            }
            CodeRemarks.of(attempt).forEach(terminal::note);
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
            terminal.note(describe(problem));
        }
    }

    public static String describe(Problem problem) {
        return (problem.exitStatus() == 0 ? "warning: " : "error: ") + Printable.line(problem.source()) + ": "
                + problem.message() + Failure.indented(problem.failure().trace());
    }

    /** Words each failure of an attempt, and one that both parts share only once. */
    public static List<String> failures(Attempt attempt) {
        Map<String, String> byMessage = new LinkedHashMap<>();
        for (Result result : attempt.results()) {
            Failure failure = result.failure();
            if (failure != null) {
                byMessage.putIfAbsent(
                        failure.message(), failure.describe(attempt.plugin().day() + ", " + attempt.input()));
            }
        }
        return List.copyOf(byMessage.values());
    }
}
