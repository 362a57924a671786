package dev.tinsel.runner.app;

import dagger.Provides;
import dev.tinsel.runner.base.Sleeper;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.Workspace;
import java.time.Clock;
import javax.inject.Singleton;
import org.slf4j.Logger;

/** Binds the parts of the {@link Machine}, the settings and the log. */
@dagger.Module
interface MachineModule {
    @Provides
    static Workspace workspace(Machine machine) {
        return machine.workspace();
    }

    @Provides
    static Environment environment(Machine machine) {
        return machine.environment();
    }

    @Provides
    static Terminal terminal(Machine machine) {
        return machine.terminal();
    }

    @Provides
    static Ticker ticker(Machine machine) {
        return machine.ticker();
    }

    @Provides
    static Clock clock(Machine machine) {
        return machine.clock();
    }

    @Provides
    static Sleeper sleeper(Machine machine) {
        return machine.sleeper();
    }

    @Provides
    @Singleton
    static Settings settings(Workspace workspace, Environment environment, Terminal terminal) {
        return Settings.read(workspace, environment, terminal::warn);
    }

    @Provides
    static Logger log(Arguments arguments) {
        return LogLevel.runnerLog(arguments.get(Options.VERBOSE));
    }
}
