package dev.tinsel.runner.app;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.terminal.StandardStreams;
import dev.tinsel.runner.terminal.Terminal;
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
        StandardStreams streams = new StandardStreams();
        Terminal terminal = streams.terminal();
        ClassArchive.tend(terminal);
        try (RealHostFactory hosts = new RealHostFactory(terminal, Ticker.Real.INSTANCE)) {
            if (wantsUsualWorker(List.of(args))) {
                hosts.prepare();
            }
            Machine machine = machines.apply(terminal);
            try (SourceCache sources = new SourceCache(machine.environment(), terminal)) {
                return streams.finish(new Cli(terminal, CommandComponent.commands(machine, hosts, sources)).run(args));
            }
        }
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
