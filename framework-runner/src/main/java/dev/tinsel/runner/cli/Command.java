package dev.tinsel.runner.cli;

/** One of Tinsel's commands. */
interface Command {
    void declare(Syntax syntax);

    /** Returns the exit status. */
    int run(Invocation call);
}
