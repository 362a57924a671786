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
public final class Findings {
    private Findings() {}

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
                    terminal.note(describe(attempt.plugin().day() + ", " + attempt.input(), failure));
                    last = failure;
                }
            }
        }
        Guesses.print(report, terminal);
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
                    + ": " + problem.message() + trace(problem.trace()));
        }
    }

    /** Words a failure as a compiler would: the file, line and column, the message, and the line with a caret. */
    public static String describe(String file, Failure failure) {
        Failure.Place place = failure.place();
        if (place == null) {
            return "error: " + Printable.line(file) + ": " + failure.message() + trace(failure.trace());
        }
        String before = Printable.line(place.excerpt().substring(0, place.caret()));
        return "error: " + Printable.line(file) + ":" + place.line() + ":" + place.column() + ": " + failure.message()
                + "\n    " + Printable.line(place.excerpt())
                + "\n    " + " ".repeat(before.codePointCount(0, before.length())) + "^";
    }

    private static String trace(List<String> frames) {
        return frames.size() < 2 ? "" : "\n    " + String.join("\n    ", frames);
    }
}
