package dev.tinsel.runner.cli;

import dev.tinsel.runner.report.BenchTable;
import dev.tinsel.runner.report.JsonReport;
import dev.tinsel.runner.solve.Bencher;
import dev.tinsel.runner.solve.Benchmarks;
import dev.tinsel.runner.solve.Plan;
import java.util.List;
import java.util.Objects;

/** {@code tinsel bench}. */
final class BenchCommand implements Command {
    @Override
    public void declare(Syntax syntax) {
        syntax.names()
                .inputs()
                .source()
                .value("--budget", "SECONDS", "How long to warm up and measure each plugin at most; 10 unless set.")
                .flag("--reload", "Load the plugin anew for each repeat, so that no static cache survives.")
                .flag("--markdown", "Print the table as Markdown.")
                .json()
                .examples("  tinsel bench", "  tinsel bench donut --input friends/ --budget 30 --markdown");
    }

    @Override
    public int run(Invocation call) {
        call.forbidTogether("--json", "--markdown");
        long budgetMillis = Options.millis("budget", Objects.requireNonNullElse(call.value("--budget"), "10"));
        Plan plan = new Plan(List.of(1, 2), call.puzzleOptions(), null, Plan.Accept.NONE, call.inputsOptional());
        Benchmarks benchmarks;
        try (Session session = call.open()) {
            Bencher.Method method = new Bencher.Method(budgetMillis * 1_000_000, call.has("--reload"));
            benchmarks = session.bencher().run(call.select(session), plan, method);
        }
        if (call.has("--json")) {
            JsonReport.print(benchmarks, call.terminal());
        } else {
            new BenchTable(benchmarks).print(call.terminal(), call.has("--markdown"));
        }
        return benchmarks.report().exitStatus();
    }
}
