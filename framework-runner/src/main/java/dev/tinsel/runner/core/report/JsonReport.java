package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.HotLine;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.format.Json;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/** What {@code --json} prints. Its fields are a promise: add to them, and change none. */
public final class JsonReport {
    private JsonReport() {}

    public static void print(Catalog catalog, Terminal terminal) {
        print(catalog.plugins().stream().map(JsonReport::listed).toList(), catalog.problems(), terminal);
    }

    public static void print(Report report, Terminal terminal) {
        List<Json> rows = new ArrayList<>();
        for (Attempt attempt : report.attempts()) {
            for (Result result : attempt.results()) {
                Json row = status(
                        plugin(attempt.plugin()).put("input", attempt.input()).put("part", result.part()), result);
                if (result.solved() != null) {
                    row.put("parseNanos", attempt.parseNanos())
                            .put("solveNanos", result.solved().nanos())
                            .put("warmedUp", attempt.warmedUp() ? true : null)
                            .put("sideBySide", report.workers() > 1 ? true : null)
                            .put("statesExpanded", result.solved().statesExpanded());
                }
                rows.add(observed(row, attempt, result.part()));
            }
        }
        if (report.recorded() != null) {
            terminal.note(report.recorded());
        }
        print(rows, report.problems(), terminal);
    }

    private static Json observed(Json row, Attempt attempt, int part) {
        List<Json> profile = new ArrayList<>();
        for (Event.ProbeResults call : attempt.observed()) {
            for (HotLine line : call.part() == part ? call.profile() : List.<HotLine>of()) {
                profile.add(new Json()
                        .put("place", line.place())
                        .put("method", line.method())
                        .put("percent", line.percent()));
            }
        }
        Probe.Finding finding = attempt.finding(part).orElse(null);
        if (finding != null) {
            row.put(finding.kind(), finding.text());
        }
        return row.put("profile", profile.isEmpty() ? null : profile);
    }

    private static Json listed(Plugin plugin) {
        return plugin(plugin).put("entry", plugin.entry().isEmpty() ? null : plugin.entry());
    }

    public static Json plugin(Plugin plugin) {
        return new Json()
                .put("puzzle", plugin.day().toString())
                .put("title", plugin.title())
                .put("source", plugin.source());
    }

    public static Json status(Json row, Result result) {
        row.put("status", result.status().label()).put("answer", result.given().orElse(null));
        Doubt doubt = result.doubt();
        if (doubt != null && result.isUnconfirmed()) {
            row.put("message", doubt.reason()).put("output", doubt.output());
        }
        if (result.status() == Status.WRONG && result.solved() != null && result.expected() != null) {
            row.put("answer", result.solved().answer().toString())
                    .put("expected", result.expected().toString());
        }
        row.put("letters", result.letters().orElse(null)).put("guess", result.guessedExpectation());
        if (result.isVerified()) {
            row.put("verified", true);
        }
        return result.failure() == null ? row : failure(row, result.failure());
    }

    /** Adds the fields that say why something failed, and where. */
    public static Json failure(Json row, Failure failure) {
        row.put("message", failure.message()).put("trace", failure.trace().isEmpty() ? null : failure.trace());
        Failure.Place place = failure.place();
        return place == null ? row : row.put("line", place.line()).put("column", place.column());
    }

    public static void print(List<Json> rows, List<Problem> problems, Terminal terminal) {
        List<Json> entries = new ArrayList<>();
        List<Problem> warnings = new ArrayList<>();
        for (Problem problem : problems) {
            List<String> trace = problem.failure().trace();
            entries.add(new Json()
                    .put("source", problem.source())
                    .put("message", problem.message())
                    .put("trace", trace.isEmpty() ? null : trace));
            if (problem.exitStatus() == 0) {
                warnings.add(problem);
            }
        }
        ErrorPrinter.print(warnings, terminal);
        terminal.print(new Json().put("results", rows).put("problems", entries).toString());
    }
}
