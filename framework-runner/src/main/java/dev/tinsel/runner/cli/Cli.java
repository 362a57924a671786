package dev.tinsel.runner.cli;

import dev.tinsel.runner.support.base.Spelling;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Install;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the command line, runs its command, and prints any error that ends it. */
public final class Cli {
    static final Option<Boolean> VERSION = Option.flag("--version", "Show the version.");

    private static final int USAGE_ERROR = 2;
    private static final int INTERRUPTED = 130;

    private final Terminal terminal;
    private final Workspace workspace;
    private final Command named;

    /**
     * Makes one that prints on a terminal.
     *
     * @param named makes and runs the command that some arguments name
     */
    public Cli(Terminal terminal, Workspace workspace, Command named) {
        this.terminal = terminal;
        this.workspace = workspace;
        this.named = named;
    }

    /** Returns the exit status. */
    public int run(String... args) {
        // Picocli would otherwise load java.sql and java.time for converters that nothing here uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        // It would also look for Groovy, which opens every jar of the class path.
        System.setProperty("picocli.disable.closures", "true");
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
        } catch (OutOfMemoryError e) {
            terminal.note("error: " + UserError.OUT_OF_MEMORY);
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
        Wildcards.restore(args);
        // Options may also come before the command.
        int at = 0;
        while (at < args.size() && args.get(at).startsWith("--")) {
            String option = args.get(at);
            at += Arrays.stream(Verb.values()).anyMatch(verb -> verb.syntax().takesValue(option)) ? 2 : 1;
        }
        for (Verb verb : Verb.values()) {
            if (at < args.size() && verb.word().equals(args.get(at))) {
                args.remove(at);
                return run(verb, args.toArray(new String[0]));
            }
        }
        return overview(args.toArray(new String[0]));
    }

    private int run(Verb verb, String[] args) {
        Syntax syntax = verb.syntax();
        CommandLine parser = new CommandLine(syntax.spec);
        ParseResult parsed = parser.parseArgs(args);
        if (parsed.isUsageHelpRequested()) {
            terminal.print(help(parser));
            return 0;
        }
        Arguments arguments = syntax.read(verb, parsed, workspace);
        if (arguments.has(Options.IN_PROCESS) && arguments.has(Options.MEMORY)) {
            throw new UserError("--memory sizes the worker's heap, and --in-process has no worker. Leave one out.");
        }
        if (!workspace.isUserAtRoot() && !enters(arguments)) {
            terminal.note("Nothing was written. To refresh that workspace, run tinsel init in its own folder.");
            return 1;
        }
        return named.run(arguments);
    }

    /** Names a workspace that lies above the user, since the paths in messages start there, and tells whether to go on. */
    private boolean enters(Arguments arguments) {
        if (arguments.startsWorkspace()) {
            terminal.note("This folder lies in the workspace " + workspace.root() + ".");
            return arguments.get(Options.YES) || terminal.confirm("Start a second one here?");
        }
        if (arguments.verb() != Verb.COMPLETION) {
            terminal.note("Workspace: " + workspace.root());
        }
        return true;
    }

    private int overview(String[] args) {
        Syntax syntax = new Syntax("tinsel", "The Advent of Code framework for Java. Each command has its own --help.")
                .options(VERSION)
                .help()
                .examples(
                        "  tinsel run                          solve every puzzle",
                        "  tinsel run blizzard --input in.txt  solve one, on a file",
                        "  tinsel start                        do tonight's puzzle, from countdown to stars",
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
            String guess = Spelling.near(args[0], words).orElse("tinsel run " + args[0]);
            throw new UserError(
                    "There is no command \"" + args[0] + "\". Did you mean " + guess + "? See tinsel --help.");
        }
        boolean version = parser.parseArgs(args).matchedOptionValue(VERSION.name(), false);
        terminal.print(version ? "tinsel " + Install.version() : help(parser));
        return 0;
    }

    private static String help(CommandLine parser) {
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF)
                .replace("\r", "")
                .stripTrailing();
    }
}
