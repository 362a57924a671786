package dev.tinsel.runner.app;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.HostFactory;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import dev.tinsel.runner.host.local.PluginStreams;
import dev.tinsel.runner.host.local.Plugins;
import dev.tinsel.runner.host.worker.WorkerHost;
import dev.tinsel.runner.host.worker.WorkerOptions;
import dev.tinsel.runner.host.worker.Workers;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.terminal.PluginOutput;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Runs plugins in a worker, or in this JVM for a debugger. What they print goes to standard error either way. */
final class RealHostFactory implements HostFactory, AutoCloseable {
    private final PluginOutput output;
    private final Workers workers;
    private final Ticker ticker;

    /** Those of the latest host, which the next one most likely has too. */
    private volatile @Nullable Limits expected;

    RealHostFactory(Terminal terminal, Ticker ticker) {
        this.output = new PluginOutput(terminal);
        this.workers = new Workers(output);
        this.ticker = ticker;
    }

    @Override
    public Host open(Limits limits) {
        output.setCapped(!limits.verbose());
        expected = limits;
        if (!limits.inProcess()) {
            return new WorkerHost(workers, limits, ticker, LogLevel.runnerLog(limits.verbose()));
        }
        try {
            Scratch.sweep(Scratch.systemFolder());
            Plugins plugins = new IsolatedPlugins(Scratch.create(Scratch.systemFolder()));
            return new LocalHost(plugins, ticker, limits.timeoutMillis(), () -> PluginStreams.install(output));
        } catch (IOException e) {
            throw UserError.cannot("make a folder in", Scratch.systemFolder(), e);
        }
    }

    /** Gets the first host ready, on a guess at its limits. */
    void prepare(Limits guess) {
        if (!guess.inProcess()) {
            workers.startAhead(WorkerOptions.of(guess), false);
        }
        expected = guess;
    }

    @Override
    public void prepare() {
        Limits limits = expected;
        if (limits != null && !limits.inProcess()) {
            workers.startAhead(WorkerOptions.of(limits), true);
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
