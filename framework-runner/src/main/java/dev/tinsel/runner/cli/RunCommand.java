package dev.tinsel.runner.cli;

import dev.tinsel.runner.adopt.init.SettingsProposer;
import dev.tinsel.runner.adopt.learn.Troubles;
import dev.tinsel.runner.bench.SourceLinks;
import dev.tinsel.runner.bench.YearTable;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.report.JsonReport;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.source.overflow.Checks;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.watch.WatchedRun;
import dev.tinsel.runner.watch.screen.WatchLines;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.inject.Inject;

/** {@code tinsel run}. */
final class RunCommand implements Command {
    private static final Option<Boolean> EXAMPLES = Option.flag("--examples", "Check the examples, and run no input.");
    private static final Option<Optional<String>> EXPECT =
            Option.text("--expect", "ANSWER", "What --part must answer.");
    private static final Option<Boolean> ACCEPT = Option.flag("--accept", "Record the answers as the right ones.");
    private static final Option<Boolean> STRICT = Option.flag("--strict", "Fail unless every part is verified.");
    private static final Option<Boolean> WATCH = Option.flag("--watch", "Run again at each save, the examples first.");

    private static final Option<Boolean> CHECK = Option.flag("--check", "Switch assert on, and warn of overflow.");
    private static final Option<Boolean> PROFILE = Option.flag("--profile", "List the lines that take the most time.");

    private static final Option<Optional<Integer>> JOBS = Option.number(
            "--jobs", "N", "Solve days side by side, in N workers; 1 unless set.", 1, 999, "a number from 1 to 999");

    private final Supplier<Round> rounds;
    private final WatchedRun watched;
    private final SourceLinks links;
    private final GuessPicker picker;
    private final Workspace workspace;
    private final Terminal terminal;

    @Inject
    RunCommand(
            Supplier<Round> rounds,
            WatchedRun watched,
            SourceLinks links,
            GuessPicker picker,
            Workspace workspace,
            Terminal terminal) {
        this.workspace = workspace;
        this.picker = picker;
        this.rounds = rounds;
        this.watched = watched;
        this.links = links;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.names()
                .options(Options.INPUT, Options.CONSTANTS, Options.PART, Options.SOURCE, EXAMPLES, EXPECT, ACCEPT)
                .options(
                        Options.REPLACE,
                        Options.FETCH,
                        WATCH,
                        JOBS,
                        CHECK,
                        PROFILE,
                        Options.MARKDOWN,
                        Options.JSON,
                        STRICT)
                .examples(
                        "  tinsel run 2022 --jobs 4",
                        "  tinsel run blizzard --input mine.txt --input friends/",
                        "  tinsel run 2021/15 --input example.txt --part 1 --expect 40",
                        "  tinsel run today --watch");
    }

    @Override
    public int run(Arguments arguments) {
        arguments.require(EXPECT, Options.PART);
        arguments.require(Options.REPLACE, ACCEPT);
        arguments.forbidTogether(EXAMPLES, Options.INPUT, EXPECT, ACCEPT, Options.FETCH);
        arguments.forbidTogether(ACCEPT, Options.CONSTANTS, WATCH);
        arguments.forbidTogether(JOBS, WATCH, Options.IN_PROCESS);
        arguments.forbidTogether(Options.JSON, Options.MARKDOWN);
        return CtrlC.interrupts(() -> arguments.get(WATCH) ? watch(arguments) : once(arguments));
    }

    private int once(Arguments arguments) {
        try (Round round = rounds.get()) {
            return solve(round, select(round, arguments), arguments);
        } finally {
            boolean saysWhereDaysAre = arguments.has(Options.CLASSPATH) || arguments.has(Options.PLUGINS);
            if (!saysWhereDaysAre && SettingsProposer.looksLikeProject(workspace)) {
                terminal.note("This folder seems to hold days of your own. To run them, first: tinsel init");
            }
        }
    }

    private int watch(Arguments arguments) {
        if (arguments.get(Options.INPUT).contains("-")) {
            throw new UserError("--watch cannot read standard input again. Give --input a file.");
        }
        watched.repeat(
                arguments.get(Options.INPUT),
                round -> select(round, arguments),
                plan(arguments),
                !arguments.get(Options.JSON) && !arguments.get(Options.MARKDOWN) && !arguments.get(Options.VERBOSE),
                new WatchLines(terminal, catalog -> listener(catalog, arguments)),
                WatchedRun.Extension.NONE);
        return 0;
    }

    private static Catalog select(Round round, Arguments arguments) {
        Catalog named = round.select(arguments.selection());
        if (arguments.get(STRICT) && arguments.words().isEmpty() && !arguments.has(Options.SOURCE)) {
            named = named.withoutBundled();
        }
        return arguments.has(EXPECT) && arguments.words().isEmpty() ? onlyOwnDay(named) : named;
    }

    private int solve(Round round, Catalog catalog, Arguments arguments) {
        Report report = round.run(catalog, plan(arguments), listener(catalog, arguments));
        if (arguments.get(ACCEPT) && !arguments.get(Options.JSON)) {
            picker.offer(report);
        }
        Troubles.in(report).forEach(terminal::note);
        List<String> unverified =
                arguments.get(STRICT) ? Unverified.in(report.attempts(), report.problems(), List.of(1, 2)) : List.of();
        unverified.forEach(line -> terminal.note("Not verified: " + line));
        return Math.max(report.exitStatus(), unverified.isEmpty() ? 0 : 1);
    }

    private RunListener listener(Catalog catalog, Arguments arguments) {
        if (arguments.get(Options.JSON)) {
            return new ReportAtEnd(terminal, report -> JsonReport.print(report, terminal));
        }
        return arguments.get(Options.MARKDOWN)
                ? new ReportAtEnd(terminal, report -> YearTable.print(report, links, terminal))
                : new RunTable(terminal, catalog, "tinsel bench gives warm ones.");
    }

    private static Plan plan(Arguments arguments) {
        Plan.Accept accept = arguments.get(Options.REPLACE) ? Plan.Accept.ALL : Plan.Accept.NEW;
        Plan.Probes probes = arguments.get(CHECK) ? new Checks() : Plan.Probes.NONE;
        if (arguments.get(PROFILE)) {
            probes = probes.and(Probe.Profiling.ON);
        }
        // A program that reads the JSON of a watch expects rows for its inputs alone.
        boolean examplesFirst = arguments.get(WATCH) && !arguments.get(Options.JSON);
        return new Plan(
                arguments.parts(),
                arguments.get(Options.CONSTANTS),
                arguments.get(EXPECT).map(Letters::trimmed).orElse(null),
                arguments.get(ACCEPT) ? accept : Plan.Accept.NONE,
                arguments.get(EXAMPLES)
                        ? Plan.Scope.EXAMPLES
                        : examplesFirst ? Plan.Scope.EXAMPLES_FIRST : Plan.Scope.INPUTS,
                arguments.inputsOptional(),
                probes,
                List.of(),
                arguments.get(JOBS).orElse(1));
    }

    /** One answer can be expected of only one day; without a name, that is the user's only one. */
    private static Catalog onlyOwnDay(Catalog catalog) {
        List<Plugin> all = catalog.plugins();
        List<Day> days = all.stream()
                .filter(plugin -> !plugin.bundled() || all.size() == 1)
                .map(Plugin::day)
                .distinct()
                .toList();
        if (days.isEmpty() && catalog.isBroken()) {
            return new Catalog(List.of(), catalog.problems());
        }
        if (days.size() != 1) {
            throw new UserError(
                    "--expect needs the NAME of one puzzle, as in: tinsel run 2022/24 --part 1 --expect 18");
        }
        return new Catalog(
                all.stream().filter(plugin -> days.contains(plugin.day())).toList(),
                catalog.problems().stream().map(Problem::asWarning).toList());
    }
}
