package dev.tinsel.runner.app;

import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.support.terminal.StandardStreams;
import dev.tinsel.runner.support.terminal.Terminal;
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
        ClassArchive.maintain(terminal);
        try (Application application = new Application(machines.apply(terminal))) {
            if (wantsUsualWorker(List.of(args))) {
                application.startWorkerAhead();
            }
            return streams.finish(application.run(args));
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
