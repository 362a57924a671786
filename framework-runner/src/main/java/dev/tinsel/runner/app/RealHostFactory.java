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
import dev.tinsel.runner.host.worker.Workers;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.terminal.PluginOutput;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;

/** Runs plugins in a worker, or in this JVM for a debugger. What they print goes to standard error either way. */
final class RealHostFactory implements HostFactory, AutoCloseable {
    private final PluginOutput relay;
    private final Workers workers;
    private final Ticker ticker;
    private boolean inProcess;

    RealHostFactory(Terminal terminal, Ticker ticker) {
        this.relay = new PluginOutput(terminal);
        this.workers = new Workers(relay);
        this.ticker = ticker;
    }

    @Override
    public Host open(Limits limits) {
        relay.setCapped(!limits.verbose());
        inProcess = limits.inProcess();
        if (!inProcess) {
            return new WorkerHost(workers, limits, ticker, LogLevel.runnerLog(limits.verbose()));
        }
        try {
            Scratch.sweep(Scratch.systemFolder());
            Plugins plugins = new IsolatedPlugins(Scratch.create(Scratch.systemFolder()));
            return new LocalHost(plugins, ticker, limits.timeoutMillis(), () -> {
                relay.renew();
                PluginStreams.install(relay);
            });
        } catch (IOException e) {
            throw UserError.cannot("make a folder in", Scratch.systemFolder(), e);
        }
    }

    @Override
    public void prepare() {
        if (!inProcess) {
            workers.startAhead();
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
