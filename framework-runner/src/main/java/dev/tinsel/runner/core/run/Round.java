package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Discovery;
import dev.tinsel.runner.core.catalog.Origins;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.inject.Inject;

/** One look at the workspace as it is now, and the host of its plugins. A command may make one for each save. */
public final class Round implements Host {
    private final Discovery discovery;
    private final Origins origins;
    private final Runner runner;
    private final Inputs inputs;
    private final Examples examples;
    private final TaskRunner taskRunner;
    private final Host host;

    @Inject
    Round(
            Discovery discovery,
            Origins origins,
            Runner runner,
            Inputs inputs,
            Examples examples,
            TaskRunner taskRunner,
            Host host) {
        this.discovery = discovery;
        this.origins = origins;
        this.runner = runner;
        this.inputs = inputs;
        this.examples = examples;
        this.taskRunner = taskRunner;
        this.host = host;
    }

    public Catalog select(Selection selection) {
        return discovery.select(selection);
    }

    /** Tells whether the user has a solution of a day, be it broken. */
    public boolean hasOwn(Day day) {
        return discovery.ownDays().contains(day);
    }

    public Report run(Catalog catalog, Plan plan, RunListener listener) {
        return runner.run(catalog, plan, listener);
    }

    /** See {@link Inputs#of}. */
    public List<PuzzleInput> inputsOf(Plugin plugin) {
        return inputs.of(plugin);
    }

    /** See {@link Examples#of}. */
    public List<Task> examplesOf(Plugin plugin, Plan plan) {
        return examples.of(plugin, plan);
    }

    /** Solves one of those examples alone. */
    public Attempt attempt(Task example) {
        return taskRunner.attempt(example, List.of(), new RunListener() {});
    }

    /** Returns every path at which the user's input for a day is looked for. */
    public List<String> inputPaths(Day day) {
        return inputs.paths(day);
    }

    /** Returns a text that changes when any of the user's code is saved. */
    public String sourceStamp() {
        return origins.sourceStamp();
    }

    /** Returns the jars and folders that the user's own build writes. */
    public List<Path> builtPaths() {
        return origins.builtPaths();
    }

    @Override
    public <R> R ask(Request<R> request, Consumer<Event> events) {
        return host.ask(request, events);
    }

    @Override
    public void cancel() {
        host.cancel();
    }

    @Override
    public void refresh() {
        host.refresh();
    }

    @Override
    public void close() {
        host.close();
    }
}
