package dev.tinsel.runner.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Environment;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Function;

/** The {@code tinsel} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    static int run(String... args) {
        return run(Machine::of, args);
    }

    static int run(Function<Terminal, Machine> machines, String... args) {
        Terminal terminal = terminal();
        try (MachineHosts hosts = new MachineHosts(terminal, Ticker.Real.INSTANCE)) {
            if (wantsUsualWorker(List.of(args))) {
                hosts.prepare();
            }
            Machine machine = machines.apply(terminal);
            try (SourceCache sources = new SourceCache(machine.environment(), terminal)) {
                return new Cli(terminal, Graph.commands(machine, hosts, sources)).run(args);
            }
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
}
