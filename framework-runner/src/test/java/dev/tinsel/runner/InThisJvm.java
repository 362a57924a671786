package dev.tinsel.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.app.CommandComponent;
import dev.tinsel.runner.app.Machine;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.HostFactory;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.local.IsolatedPlugins;
import dev.tinsel.runner.host.local.LocalHost;
import dev.tinsel.runner.host.local.Plugins;
import dev.tinsel.runner.host.worker.WorkerHost;
import dev.tinsel.runner.host.worker.Workers;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.terminal.PluginOutput;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Scratch;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/** Runs commands in this JVM, where the compiler is warm. The puzzles that come with Tinsel are not there. */
public final class InThisJvm {
    private InThisJvm() {}

    /** Returns a machine whose sleeps take no time. */
    public static Machine machine(
            Path workspace, Map<String, String> variables, InputStream in, OutputStream out, OutputStream err) {
        Terminal terminal =
                new Terminal(in, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false, false);
        return new Machine(
                new Workspace(workspace),
                new Environment(variables),
                terminal,
                Ticker.Real.INSTANCE,
                Clock.systemUTC(),
                time -> {});
    }

    /** Runs the plugins here too, each in a class loader of its own. */
    public static int run(Machine machine, String... args) {
        return run(machine, InThisJvm::localHost, args);
    }

    /** Runs the plugins in a real worker. */
    public static int runWithWorker(Machine machine, String... args) {
        try (Workers workers = new Workers(new PluginOutput(machine.terminal()))) {
            return run(
                    machine,
                    limits -> new WorkerHost(workers, limits, machine.ticker(), LogLevel.runnerLog(false)),
                    args);
        }
    }

    public static Host localHost(Limits limits) {
        try {
            Plugins plugins = new IsolatedPlugins(Scratch.create(Scratch.systemFolder()));
            return new LocalHost(plugins, Ticker.Real.INSTANCE, limits.timeoutMillis(), () -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int run(Machine machine, HostFactory hosts, String... args) {
        try (SourceCache sources = new SourceCache(machine.environment(), machine.terminal())) {
            return new Cli(machine.terminal(), CommandComponent.commands(machine, hosts, sources)).run(args);
        }
    }
}
