package dev.tinsel.runner.core;

import dagger.Provides;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.worker.Hosts;
import dev.tinsel.runner.support.base.Sleeper;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import java.time.Clock;
import javax.inject.Provider;
import javax.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Binds what lasts as long as the process: the parts of the {@link Machine}, and where plugins run. */
@dagger.Module
public final class ProcessModule {
    private final Machine machine;
    private final @Nullable HostFactory hosts;

    /** Unless other hosts are given, plugins run in a worker, or in process if a command asks for that. */
    public ProcessModule(Machine machine, @Nullable HostFactory hosts) {
        this.machine = machine;
        this.hosts = hosts;
    }

    @Provides
    Workspace workspace() {
        return machine.workspace();
    }

    @Provides
    Environment environment() {
        return machine.environment();
    }

    @Provides
    Terminal terminal() {
        return machine.terminal();
    }

    @Provides
    Ticker ticker() {
        return machine.ticker();
    }

    @Provides
    Clock clock() {
        return machine.clock();
    }

    @Provides
    Sleeper sleeper() {
        return machine.sleeper();
    }

    @Provides
    @Singleton
    HostFactory hosts(Provider<Hosts> usual) {
        return hosts != null ? hosts : usual.get();
    }
}
