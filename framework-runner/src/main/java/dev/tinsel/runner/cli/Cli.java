package dev.tinsel.runner.cli;

import dev.tinsel.runner.solve.Spelling;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.UserError;
import dev.tinsel.runner.workspace.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reads the command line and runs its command. */
public final class Cli {
    private static final int USAGE_ERROR = 2;
    private static final int INTERRUPTED = 130;

    private enum Verb {
        RUN("Solve puzzles, with answers and times."),
        LIST("Show the puzzles, and the plugins that cannot be loaded."),
        BENCH("Time puzzles once the JVM is warm."),
        NEW("Start a solution."),
        PLAY("Walk a puzzle in the browser, or export its best route."),
        FETCH("Download your inputs."),
        SUBMIT("Send an answer to the site.");

        private final String summary;

        Verb(String summary) {
            this.summary = summary;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        Command command() {
            return switch (this) {
                case RUN -> new RunCommand();
                case LIST -> new ListCommand();
                case BENCH -> new BenchCommand();
                case NEW -> new NewCommand();
                case PLAY -> new PlayCommand();
                case FETCH -> new FetchCommand();
                case SUBMIT -> new SubmitCommand();
            };
        }
    }

    private final Workspace workspace;
    private final Terminal terminal;
    private final Function<Options, Session> sessions;

    public Cli(Workspace workspace, Terminal terminal, Function<Options, Session> sessions) {
        this.workspace = workspace;
        this.terminal = terminal;
        this.sessions = sessions;
    }

    /** Returns the exit status. */
    public int run(String... args) {
        // Picocli would otherwise load java.sql and java.time for converters that nothing here uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        try {
            return dispatch(new ArrayList<>(List.of(args)));
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            List<String> guesses =
                    e instanceof CommandLine.UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
            terminal.note(
                    "error: " + e.getMessage() + (guesses.isEmpty() ? "" : ". Did you mean " + guesses.get(0) + "?")
                            + "\nSee " + command + " --help.");
            return USAGE_ERROR;
        } catch (UserError e) {
            terminal.note("error: " + e.text());
            return USAGE_ERROR;
        } catch (CancellationException e) {
            return INTERRUPTED;
        } finally {
            terminal.progress("");
        }
    }

    private int dispatch(List<String> args) {
        if (!args.isEmpty() && args.get(0).equals("help")) {
            args.remove(0);
            args.add("--help");
        }
        // Options may also come before the command.
        for (int i = 0; i < args.size() && (i == 0 || args.get(0).startsWith("--")); i++) {
            for (Verb verb : Verb.values()) {
                if (verb.word().equals(args.get(i))) {
                    args.remove(i);
                    return run(verb, args.toArray(new String[0]));
                }
            }
        }
        return overview(args.toArray(new String[0]));
    }

    private int run(Verb verb, String[] args) {
        Command command = verb.command();
        Syntax syntax = new Syntax("tinsel " + verb.word(), verb.summary);
        command.declare(syntax);
        CommandLine parser = new CommandLine(syntax.common().spec);
        ParseResult arguments = parser.parseArgs(args);
        if (arguments.isUsageHelpRequested()) {
            terminal.print(help(parser));
            return 0;
        }
        return command.run(new Invocation(arguments, workspace, terminal, sessions));
    }

    private int overview(String[] args) {
        Syntax syntax = new Syntax("tinsel", "The Advent of Code framework for Java. Each command has its own --help.")
                .flag("--version", "Show the version.")
                .help()
                .examples(
                        "  tinsel run                          solve every puzzle",
                        "  tinsel run blizzard --input in.txt  solve one, on a file",
                        "  tinsel new 2021/15 Chiton           start a solution in plugins/",
                        "  tinsel play donut                   walk the maze in your browser");
        syntax.spec.usageMessage().commandListHeading("%nCommands:%n");
        for (Verb verb : Verb.values()) {
            syntax.spec.addSubcommand(verb.word(), new Syntax(verb.word(), verb.summary).spec);
        }
        CommandLine parser = new CommandLine(syntax.spec);
        if (args.length == 0) {
            terminal.note(help(parser));
            return USAGE_ERROR;
        }
        if (!args[0].startsWith("-")) {
            List<String> words = Arrays.stream(Verb.values()).map(Verb::word).toList();
            String nearest = Spelling.nearest(args[0], words).orElseThrow();
            String guess = Spelling.distance(args[0], nearest) <= 2 ? nearest : "tinsel run " + args[0];
            throw new UserError(
                    "There is no command \"" + args[0] + "\". Did you mean " + guess + "? See tinsel --help.");
        }
        boolean version = parser.parseArgs(args).hasMatchedOption("--version");
        terminal.print(version ? "tinsel " + Install.version() : help(parser));
        return 0;
    }

    private static String help(CommandLine parser) {
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
                .replace("\r", "")
                .stripTrailing();
    }
}
