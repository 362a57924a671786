package dev.tinsel.runner.cli;

import java.util.Locale;

/** The commands, in the order of the help. */
enum Verb {
    RUN("Solve puzzles, with answers and times."),
    LIST("Show the puzzles, and the plugins that cannot be loaded."),
    BENCH("Time puzzles once the JVM is warm."),
    INIT("Start a project, or write the settings for the one that you have."),
    LEARN("Work out how to run your project, from the answers of one day."),
    NEW("Write the start of a solution."),
    START("Write a day, count down, fetch, watch and submit."),
    PLAY("See a day's searches or play it in the browser, or export a GIF."),
    LOGIN("Save your session token, for the commands that use the site."),
    READ("Show the text of a puzzle."),
    FETCH("Download your inputs."),
    SUBMIT("Send an answer to the site."),
    COMPLETION("Print the script that completes commands in bash and zsh.");

    final String summary;

    Verb(String summary) {
        this.summary = summary;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    Syntax syntax() {
        Syntax own = new Syntax("tinsel " + word(), summary);
        Syntax declared = switch (this) {
            case RUN -> RunCommand.declare(own);
            case LIST -> ListCommand.declare(own);
            case BENCH -> BenchCommand.declare(own);
            case INIT -> InitCommand.declare(own);
            case LEARN -> LearnCommand.declare(own);
            case NEW -> NewCommand.declare(own);
            case START -> StartCommand.declare(own);
            case PLAY -> PlayCommand.declare(own);
            case LOGIN -> LoginCommand.declare(own);
            case READ -> ReadCommand.declare(own);
            case FETCH -> FetchCommand.declare(own);
            case SUBMIT -> SubmitCommand.declare(own);
            case COMPLETION -> CompletionCommand.declare(own);
        };
        return declared.options(Options.OF_EVERY_COMMAND.toArray(new Option<?>[0]))
                .help();
    }
}
