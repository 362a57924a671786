package dev.tinsel.runner.app;

import dev.tinsel.runner.adopt.project.ProjectSettings;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.ProcessModule;
import dev.tinsel.runner.core.host.HostFactory;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.local.LocalHostComponent;
import dev.tinsel.runner.core.local.SharedJvm;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.LogLevel;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tinsel with all its features, on one machine. */
public final class Application implements AutoCloseable {
    private final Machine machine;
    private final @Nullable HostFactory hosts;
    private final ProcessComponent process;

    Application(Machine machine) {
        this(machine, null);
    }

    /** Makes one that runs plugins on other hosts than the usual, if it is given any. */
    public Application(Machine machine, @Nullable HostFactory hosts) {
        this.machine = machine;
        this.hosts = hosts;
        this.process = ProcessComponent.of(new ProcessModule(machine, hosts));
    }

    /** Makes one that runs plugins in the JVM of a program which calls it. */
    static Application inCallersJvm(Machine machine) {
        return new Application(
                machine, options -> LocalHostComponent.open(machine.ticker(), options, SharedJvm.ofCaller()));
    }

    /** Runs a command line, and returns the exit status. */
    public int run(String... args) {
        return new Cli(machine.terminal(), machine.workspace(), this::runCommand).run(args);
    }

    RoundComponent newRound(Arguments arguments) {
        return process.rounds().create(arguments);
    }

    /** Lets a worker boot while the command line is read. The command reports what is wrong with the settings. */
    void startWorkerAhead() {
        if (!Files.exists(machine.workspace().resolve(Settings.FILE))) {
            process.hosts().startAhead(HostOptions.UNLIMITED, Optional.empty());
            return;
        }
        try {
            Settings settings = Settings.read(machine.workspace(), machine.environment(), warning -> {});
            process.hosts()
                    .startAhead(Options.hostOptions(Arguments.none(), settings), ProjectSettings.agentFor(settings));
        } catch (UserError reportedByTheCommand) {
            // No worker will be needed.
        }
    }

    @Override
    public void close() {
        process.sources().close();
        process.hosts().close();
    }

    private int runCommand(Arguments arguments) {
        if (arguments.startsWorkspace() && !machine.workspace().isUserAtRoot()) {
            try (Application inner =
                    new Application(machine.in(new Workspace(machine.workspace().here())), hosts)) {
                return inner.runCommand(arguments);
            }
        }
        for (String folder : arguments.get(Options.PLUGINS)) {
            if (!Files.isDirectory(machine.workspace().resolve(folder))) {
                throw new UserError("--plugins takes a folder, and there is none called " + folder + ".");
            }
        }
        LogLevel.set(arguments.get(Options.VERBOSE));
        RoundComponent round = newRound(arguments);
        try {
            return round.command().run(arguments);
        } finally {
            round.host().close();
        }
    }
}
