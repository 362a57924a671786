package dev.tinsel.runner.cli;

import dev.tinsel.runner.bench.BenchJson;
import dev.tinsel.runner.bench.BenchTable;
import dev.tinsel.runner.bench.Bencher;
import dev.tinsel.runner.bench.Benchmarks;
import dev.tinsel.runner.bench.Readme;
import dev.tinsel.runner.bench.SourceLinks;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Discovery;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.report.ProgressLine;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel bench}. */
final class BenchCommand implements Command {
    private static final long USUAL_BUDGET_MILLIS = 10_000;
    private static final Option<Optional<Long>> BUDGET = Option.value(
            "--budget",
            "SECONDS",
            "How long to warm up and measure each plugin at most; 10 unless set.",
            text -> Options.millis("budget", text));
    private static final Option<Boolean> RELOAD =
            Option.flag("--reload", "Load the plugin anew for each repeat, so that no static cache survives.");

    private static final Option<Boolean> README =
            Option.flag("--readme", "Keep stars, times and a chart of each year in README.md.");

    private final Discovery discovery;
    private final Bencher bencher;
    private final SourceLinks links;
    private final Readme readme;
    private final Terminal terminal;

    @Inject
    BenchCommand(Discovery discovery, Bencher bencher, SourceLinks links, Readme readme, Terminal terminal) {
        this.discovery = discovery;
        this.bencher = bencher;
        this.links = links;
        this.readme = readme;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.names()
                .options(
                        Options.INPUT,
                        Options.CONSTANTS,
                        Options.SOURCE,
                        BUDGET,
                        RELOAD,
                        README,
                        Options.MARKDOWN,
                        Options.JSON)
                .examples("  tinsel bench --readme", "  tinsel bench donut --input friends/ --budget 30 --markdown");
    }

    @Override
    public int run(Arguments arguments) {
        arguments.forbidTogether(Options.JSON, Options.MARKDOWN);
        arguments.forbidTogether(README, Options.CONSTANTS);
        if (arguments.get(README)) {
            readme.check();
        }
        Plan plan = new Plan(
                List.of(1, 2),
                arguments.get(Options.CONSTANTS),
                null,
                Plan.Accept.NONE,
                Plan.Scope.INPUTS,
                arguments.inputsOptional());
        Bencher.Method method = new Bencher.Method(
                arguments.get(BUDGET).orElse(USUAL_BUDGET_MILLIS) * 1_000_000, arguments.get(RELOAD));
        Catalog catalog = discovery.select(arguments.selection());
        Benchmarks benchmarks = bencher.run(catalog, plan, method, new ProgressLine(terminal));
        if (arguments.get(Options.JSON)) {
            BenchJson.print(benchmarks, terminal);
        } else if (benchmarks.report().attempts().isEmpty()) {
            ErrorPrinter.print(benchmarks.report().problems(), terminal);
        } else if (arguments.get(Options.MARKDOWN)) {
            new BenchTable(benchmarks).printMarkdown(links, terminal);
        } else {
            new BenchTable(benchmarks).print(terminal);
        }
        if (arguments.get(README)) {
            boolean sawAllDays = arguments.selection().equals(Selection.ALL) && !catalog.isBroken();
            terminal.note(readme.update(
                    benchmarks, day -> sawAllDays && !catalog.byDay().containsKey(day)));
        }
        return benchmarks.report().exitStatus();
    }
}
