package dev.tinsel.runner.app;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.InputSnapshot;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.report.Unverified;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's days, found and compiled as by {@code tinsel run}, but run in the caller's JVM and with no time-out. */
public final class WorkspaceDays implements AutoCloseable {
    private final Machine machine;
    private final SourceCache sources;
    private final CommandComponent component;

    public WorkspaceDays(Machine machine) {
        this.machine = machine;
        sources = new SourceCache(machine.environment(), machine.terminal());
        component = CommandComponent.of(machine, Arguments.inProcess(), limits -> host(machine), sources);
    }

    public List<Day> all() {
        return List.copyOf(component.discovery().ownDays());
    }

    public Day lastSaved() {
        return component
                .discovery()
                .lastSaved()
                .orElseThrow(() -> new UserError(
                        "There is no day in " + machine.workspace().root()
                                + ". Run this in the project's folder, and write a day with: tinsel start"));
    }

    /** Runs both parts of a day, and prints the table. */
    public void run(String name, Plan.Scope scope) {
        run(select(name), new Plan(List.of(1, 2), Map.of(), null, Plan.Accept.NONE, scope, false));
    }

    /**
     * Checks those parts of a day whose answers are known. A later part may not be finished, and is not run. An earlier
     * one is run, since part 2 may need what part 1 sets up.
     *
     * @return why nothing could be checked, if so
     * @throws AssertionError if the day is broken, or a part does not give its known answer
     */
    public Optional<String> verify(String name) {
        Catalog catalog = select(name);
        if (catalog.isBroken()) {
            throw new AssertionError(catalog.problems().get(0).message());
        }
        Day day = catalog.plugins().get(0).day();
        PuzzleInput input =
                component.round().inputs().of(catalog.plugins().get(0)).get(0);
        InputSnapshot snapshot;
        try {
            snapshot = InputSnapshot.read(input);
        } catch (InputException e) {
            if (e.isMissing()) {
                return Optional.of("it has no input");
            }
            throw new AssertionError(e.text(), e);
        }
        List<Integer> known = Stream.of(1, 2)
                .filter(part ->
                        component.gate().knownAnswer(day, part, snapshot).isPresent())
                .toList();
        if (known.isEmpty()) {
            return Optional.of(input.isSample() ? "it has no input" : "it has no known answer");
        }
        Report report = run(catalog, Plan.of(known.contains(2) ? List.of(1, 2) : known));
        List<String> faults = Unverified.in(report, known);
        if (!faults.isEmpty()) {
            throw new AssertionError(String.join("\n", faults));
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        component.host().close();
        sources.close();
    }

    private Catalog select(String name) {
        Day day =
                Day.parse(name).orElseThrow(() -> new UserError("\"" + name + "\" is no day. Write it like 2021/15."));
        Catalog own = component.round().select(Selection.of(day)).withoutBundled();
        if (own.plugins().isEmpty() && !own.isBroken()) {
            throw new UserError("You have no solution of " + day + ". Write one with: tinsel new " + day);
        }
        return own;
    }

    private Report run(Catalog catalog, Plan plan) {
        return component.round().run(catalog, plan, new RunTable(machine.terminal(), catalog));
    }

    /** The caller keeps its standard streams. */
    private static Host host(Machine machine) {
        try {
            IsolatedPlugins plugins = new IsolatedPlugins(Scratch.create(Scratch.systemFolder()));
            return new LocalHost(plugins, machine.ticker(), Limits.NO_TIMEOUT, () -> {});
        } catch (IOException e) {
            throw UserError.cannot("make a folder in", Scratch.systemFolder(), e);
        }
    }
}
