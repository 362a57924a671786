package dev.tinsel.runner.cli;

import dev.tinsel.runner.report.JsonReport;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.solve.Catalog;
import dev.tinsel.runner.solve.Plan;
import dev.tinsel.runner.solve.Plugin;
import dev.tinsel.runner.solve.Report;
import java.util.List;

/** {@code tinsel run}. */
final class RunCommand implements Command {
    @Override
    public void declare(Syntax syntax) {
        syntax.names()
                .inputs()
                .value("--part", "1|2", "Only this part.")
                .source()
                .flag("--examples", "Check the plugins' own examples.")
                .value("--expect", "ANSWER", "What --part must answer.")
                .flag("--accept", "Record the answers as the right ones.")
                .flag("--replace", "With --accept: overwrite recorded answers that differ.")
                .flag("--fetch", "Download the inputs that are missing.")
                .flag("--watch", "Run again whenever a plugin or an input changes.")
                .json()
                .examples(
                        "  tinsel run 2022",
                        "  tinsel run blizzard --input mine.txt --input friends/",
                        "  tinsel run 2021/15 --input example.txt --part 1 --expect 40",
                        "  tinsel run chiton --examples --watch");
    }

    @Override
    public int run(Invocation call) {
        call.require("--expect", "--part");
        call.require("--replace", "--accept");
        call.forbidTogether("--examples", "--input", "--expect", "--accept", "--fetch");
        call.forbidTogether("--accept", "--option", "--watch");
        Plan plan = new Plan(
                call.parts(), call.puzzleOptions(), call.value("--expect"), accept(call), call.inputsOptional());
        Watcher watcher = new Watcher(call);
        return call.has("--watch") ? watcher.repeat(() -> once(call, plan, watcher)) : once(call, plan, watcher);
    }

    private static int once(Invocation call, Plan plan, Watcher watcher) {
        Report report;
        // The worker ends first, so that what plugins printed last comes before the table.
        try (Session session = call.open()) {
            watcher.watch(() -> session.sources().watched());
            Catalog named = call.select(session);
            Catalog catalog = call.has("--expect") && call.words().isEmpty() ? onlyOwnDay(named) : named;
            watcher.watch(() -> catalog.plugins().stream()
                    .flatMap(plugin -> session.ownInputs().paths(plugin.day()).stream())
                    .map(call.workspace()::resolve)
                    .toList());
            report = call.has("--examples")
                    ? session.examples().run(catalog, plan)
                    : session.runner().run(catalog, plan);
        }
        if (call.has("--json")) {
            JsonReport.print(report, call.terminal());
        } else {
            RunTable.print(report, call.terminal());
        }
        return report.exitStatus();
    }

    /** One answer can be expected of only one day; without a name, that is the user's only one. */
    private static Catalog onlyOwnDay(Catalog catalog) {
        List<Plugin> all = catalog.plugins();
        List<String> days = all.stream()
                .filter(plugin -> !plugin.bundled() || all.size() == 1)
                .map(plugin -> plugin.day().toString())
                .distinct()
                .toList();
        if (days.size() != 1) {
            throw catalog.notFound(
                    "--expect needs the NAME of one puzzle, as in: tinsel run 2022/24 --part 1 --expect 18");
        }
        return catalog.select(days, null);
    }

    private static Plan.Accept accept(Invocation call) {
        if (!call.has("--accept")) {
            return Plan.Accept.NONE;
        }
        return call.has("--replace") ? Plan.Accept.ALL : Plan.Accept.NEW;
    }
}
