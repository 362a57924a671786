package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.report.JsonReport;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.format.Json;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/** What {@code bench --json} prints. Its fields are a promise: add to them, and change none. */
public final class BenchJson {
    private BenchJson() {}

    public static void print(Benchmarks benchmarks, Terminal terminal) {
        List<Json> rows = new ArrayList<>();
        for (Attempt attempt : benchmarks.report().attempts()) {
            Json row = JsonReport.plugin(attempt.plugin()).put("input", attempt.input());
            Timing timing = benchmarks.timings().get(attempt);
            rows.add(timing != null ? timed(row, attempt, timing) : JsonReport.status(row, attempt.worst()));
        }
        JsonReport.print(rows, benchmarks.report().problems(), terminal);
    }

    private static Json timed(Json row, Attempt attempt, Timing timing) {
        boolean guessed =
                attempt.worst().exitStatus() == 0 && attempt.results().stream().anyMatch(Result::isUnconfirmed);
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
}
