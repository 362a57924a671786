package dev.tinsel.runner.app;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.terminal.StandardStreams;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Settings;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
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
        ClassArchive.maintain(terminal);
        try (RealHostFactory hosts = new RealHostFactory(terminal, Ticker.Real.INSTANCE)) {
            Machine machine = machines.apply(terminal);
            if (wantsUsualWorker(List.of(args))) {
                guessLimits(machine).ifPresent(hosts::prepare);
            }
            try (SourceCache sources = new SourceCache(machine.environment(), terminal)) {
                return streams.finish(new Cli(terminal, CommandComponent.commands(machine, hosts, sources)).run(args));
            }
        }
    }

    /** Reads the settings ahead of the command, which reports what is wrong with them. */
    private static Optional<Limits> guessLimits(Machine machine) {
        if (!Files.exists(machine.workspace().resolve(Settings.FILE))) {
            return Optional.of(new Limits(Limits.NO_TIMEOUT, "", false, false, false));
        }
        try {
            return Optional.of(Options.limits(
                    Arguments.none(), Settings.read(machine.workspace(), machine.environment(), warning -> {})));
        } catch (UserError e) {
            return Optional.empty();
        }
    }

    /** Guesses whether the command will want a worker, so that it can boot meanwhile. A wrong guess costs only time. */
    private static boolean wantsUsualWorker(List<String> args) {
        for (String arg : args) {
            if (arg.startsWith("--memory") || arg.equals("--in-process") || arg.equals("--help")) {
                return false;
            }
        }
        return !args.isEmpty() && List.of("run", "list", "bench", "play").contains(args.get(0));
    }
}
