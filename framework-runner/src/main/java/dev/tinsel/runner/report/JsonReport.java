package dev.tinsel.runner.report;

import dev.tinsel.runner.bench.Benchmarks;
import dev.tinsel.runner.bench.Summary;
import dev.tinsel.runner.bench.Timing;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.HotLine;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.Result;
import dev.tinsel.runner.run.Status;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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

    public static void print(Benchmarks benchmarks, Terminal terminal) {
        List<Json> rows = new ArrayList<>();
        for (int i = 0; i < benchmarks.timings().size(); i++) {
            Attempt attempt = benchmarks.report().attempts().get(i);
            Json row = plugin(attempt.plugin()).put("input", attempt.input());
            Optional<Timing> timing = benchmarks.timings().get(i);
            rows.add(timing.isPresent() ? timed(row, attempt, timing.get()) : status(row, attempt.worst()));
        }
        print(rows, benchmarks.report().problems(), terminal);
    }

    private static Json observed(Json row, Attempt attempt, int part) {
        List<Json> profile = new ArrayList<>();
        for (Event.Observed call : attempt.observed()) {
            for (HotLine line : call.part() == part ? call.profile() : List.<HotLine>of()) {
                profile.add(new Json()
                        .put("place", line.place())
                        .put("method", line.method())
                        .put("percent", line.percent()));
            }
        }
        return row.put("overflow", attempt.overflow(part).orElse(null))
                .put("profile", profile.isEmpty() ? null : profile);
    }

    private static Json timed(Json row, Attempt attempt, Timing timing) {
        boolean guessed =
                attempt.worst().exitStatus() == 0 && attempt.results().stream().anyMatch(Result::isGuess);
        row.put("status", (guessed ? Status.UNCONFIRMED : attempt.worst().status()).label());
        for (Result result : attempt.results()) {
            row.put("answer" + result.part(), result.given().orElse(null))
                    .put("letters" + result.part(), result.letters().orElse(null));
        }
        List<String> names = List.of("parse", "part1", "part2", "total");
        List<Summary> summaries = List.of(timing.parse(), timing.part1(), timing.part2(), timing.total());
        for (int i = 0; i < names.size(); i++) {
            row.put(names.get(i) + "Nanos", summaries.get(i).median())
                    .put(names.get(i) + "SpreadNanos", summaries.get(i).spread());
        }
        return row.put("firstCallNanos", attempt.totalNanos())
                .put("allocatedBytes", timing.allocatedBytes())
                .put("repeats", timing.repeats())
                .put("settled", timing.settled());
    }

    private static Json listed(Plugin plugin) {
        Recipe recipe = plugin.ref().source().recipe();
        return recipe == null ? plugin(plugin) : plugin(plugin).put("entry", recipe.notation());
    }

    private static Json plugin(Plugin plugin) {
        return new Json()
                .put("puzzle", plugin.day().toString())
                .put("title", plugin.title())
                .put("source", plugin.source());
    }

    private static Json status(Json row, Result result) {
        row.put("status", result.status().label()).put("answer", result.given().orElse(null));
        Doubt doubt = result.doubt();
        if (doubt != null && result.isGuess()) {
            row.put("message", doubt.reason()).put("output", doubt.output());
        }
        if (result.status() == Status.WRONG && result.solved() != null && result.expected() != null) {
            row.put("answer", result.solved().answer().toString())
                    .put("expected", result.expected().toString());
        }
        row.put("letters", result.letters().orElse(null)).put("guess", result.guess());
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

    private static void print(List<Json> rows, List<Problem> problems, Terminal terminal) {
        List<Json> entries = new ArrayList<>();
        List<Problem> warnings = new ArrayList<>();
        for (Problem problem : problems) {
            entries.add(new Json()
                    .put("source", problem.source())
                    .put("message", problem.message())
                    .put("trace", problem.trace().isEmpty() ? null : problem.trace()));
            if (problem.exitStatus() == 0) {
                warnings.add(problem);
            }
        }
        ErrorPrinter.print(warnings, terminal);
        terminal.print(new Json().put("results", rows).put("problems", entries).toString());
    }
}
