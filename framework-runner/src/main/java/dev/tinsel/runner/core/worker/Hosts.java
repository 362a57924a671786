package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.local.LocalHostComponent;
import dev.tinsel.runner.core.local.SharedJvm;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.LogLevel;
import dev.tinsel.runner.support.terminal.PluginOutput;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Scratch;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Runs plugins in a worker, or in this JVM for a debugger. What they print goes to standard error either way. */
public final class Hosts implements HostFactory {
    private final PluginOutput output;
    private final Workers workers;
    private final Ticker ticker;
    private final Workspace workspace;

    /** Those of the latest host, which the next one most likely has too. */
    private volatile @Nullable HostOptions expected;

    @Inject
    public Hosts(Terminal terminal, Ticker ticker, Workspace workspace) {
        this.output = new PluginOutput(terminal);
        this.workers = new Workers(output, workspace);
        this.ticker = ticker;
        this.workspace = workspace;
    }

    @Override
    public Host open(HostOptions options) {
        output.setCapped(!options.verbose());
        expected = options;
        if (!options.inProcess()) {
            return new WorkerHost(workers, options, ticker, LogLevel.runnerLog(options.verbose()));
        }
        Scratch.sweep(Scratch.systemFolder());
        return LocalHostComponent.open(ticker, options, SharedJvm.ofRunner(output));
    }

    @Override
    public Host openBesideOthers(HostOptions options, Consumer<Runnable> prints) {
        output.setCapped(!options.verbose());
        HeldPrints held = new HeldPrints(output, prints, options.verbose());
        return new WorkerHost(new Workers(held, workspace), options, ticker, LogLevel.runnerLog(options.verbose()));
    }

    @Override
    public void startAhead(HostOptions options, Optional<String> agent) {
        expected = options;
        if (!options.inProcess()) {
            workers.startAhead(new WorkerOptions(options.memory(), agent), null);
        }
    }

    @Override
    public void warmUpWith(Request<?> exercise) {
        HostOptions options = expected;
        if (options != null && !options.inProcess()) {
            workers.startAhead(new WorkerOptions(options.memory(), Optional.empty()), exercise);
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
