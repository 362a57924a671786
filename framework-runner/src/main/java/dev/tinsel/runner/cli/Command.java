package dev.tinsel.runner.cli;

/** One of Tinsel's commands. Each also has a static {@code declare}, since its syntax is needed before it is made. */
public interface Command {
    /** Returns the exit status. */
    int run(Arguments arguments);
}
