package dev.tinsel.runner.app;

import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.Discovery;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.core.request.Describe;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.inject.Inject;

/** The user's days, found and compiled as by {@code tinsel run}, but run in the caller's JVM and with no time-out. */
public final class WorkspaceDays {

    private final Workspace workspace;
    private final Terminal terminal;
    private final Discovery discovery;
    private final Round round;

    @Inject
    WorkspaceDays(Workspace workspace, Terminal terminal, Discovery discovery, Round round) {
        this.workspace = workspace;
        this.terminal = terminal;
        this.discovery = discovery;
        this.round = round;
    }

    /** Does something with the days of a machine's workspace. */
    public static <T> T use(Machine machine, Function<WorkspaceDays, T> work) {
        try (Application application = Application.inCallersJvm(machine)) {
            RoundComponent round = application.newRound(Arguments.inProcess());
            try {
                return work.apply(round.days());
            } finally {
                round.host().close();
            }
        }
    }

    public List<Day> all() {
        return List.copyOf(discovery.ownDays());
    }

    public Day lastSaved() {
        return discovery
                .lastSaved()
                .orElseThrow(() -> new UserError("There is no day in " + workspace.root()
                        + ". Run this in the project's folder, and write a day with: tinsel start"));
    }

    /** Runs both parts of a class that the caller has loaded, and prints the table. */
    public Report run(OwnClass own) {
        PuzzleRef ref = new PuzzleRef(own, own.name());
        Reply.Info info = round.ask(new Describe(ref));
        Plugin plugin =
                new Plugin(ref, CodeDigest.NONE, info.day(), info.title(), own.name(), null, false, "", List.of());
        return run(Catalog.of(plugin), Plan.of(List.of(1, 2)));
    }

    /** Runs both parts of a day, and prints the table. */
    public Report run(String name, Plan.Scope scope) {
        return run(select(name), new Plan(List.of(1, 2), Map.of(), null, Plan.Accept.NONE, scope, false));
    }

    Catalog select(String name) {
        Day day =
                Day.parse(name).orElseThrow(() -> new UserError("\"" + name + "\" is no day. Write it like 2021/15."));
        Catalog own = round.select(Selection.of(day)).withoutBundled();
        if (own.plugins().isEmpty() && !own.isBroken()) {
            throw new UserError("You have no solution of " + day + ". Write one with: tinsel new " + day);
        }
        return own;
    }

    Report run(Catalog catalog, Plan plan) {
        return round.run(catalog, plan, new RunTable(terminal, catalog));
    }
}
