package dev.tinsel.runner.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.LocalHost;
import dev.tinsel.runner.plugin.IsolatedPlugins;
import dev.tinsel.runner.plugin.Plugins;
import dev.tinsel.runner.terminal.LogLevel;
import dev.tinsel.runner.terminal.Relay;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.worker.Limits;
import dev.tinsel.runner.worker.WorkerHost;
import dev.tinsel.runner.worker.Workers;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Scratch;
import dev.tinsel.runner.workspace.UserError;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;

/** The {@code tinsel} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... args) {
        Terminal terminal = terminal();
        Relay relay = new Relay(terminal);
        try (Workers workers = new Workers(relay)) {
            if (wantsUsualWorker(List.of(args))) {
                workers.startAhead();
            }
            Machine machine = Machine.of(terminal);
            Hosts hosts = (options, limits, log) -> {
                relay.setCapped(!limits.verbose());
                return options.inProcess() ? inProcess(machine, limits, relay) : new WorkerHost(workers, limits, log);
            };
            return new Cli(machine.workspace(), terminal, options -> {
                        LogLevel.set(options.verbose());
                        return SessionComponent.open(machine, options, hosts);
                    })
                    .run(args);
        }
    }

    /** The launcher says which streams are terminals; Java can tell only whether all are. */
    private static Terminal terminal() {
        String terminals = System.getProperty("tinsel.terminals", "");
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean colour = capable
                && terminals.contains("out")
                && new Environment(System.getenv()).get("NO_COLOR").isEmpty();
        return new Terminal(
                System.in,
                new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8),
                colour,
                capable && terminals.contains("err"));
    }

    /** A wrong guess costs only time. */
    private static boolean wantsUsualWorker(List<String> args) {
        for (String arg : args) {
            if (arg.startsWith("--memory") || arg.equals("--in-process") || arg.equals("--help")) {
                return false;
            }
        }
        return !args.isEmpty() && List.of("run", "list", "bench", "play").contains(args.get(0));
    }

    private static Host inProcess(Machine machine, Limits limits, Relay relay) {
        PrintStream prints = new PrintStream(relay, true, UTF_8);
        System.setOut(prints);
        System.setErr(prints);
        System.setIn(InputStream.nullInputStream());
        try {
            Plugins plugins = new IsolatedPlugins(Scratch.create(Scratch.systemFolder()));
            return new LocalHost(plugins, machine.ticker(), limits.timeoutMillis());
        } catch (IOException e) {
            throw UserError.cannot("make a folder in", Scratch.systemFolder(), e);
        }
    }
}
