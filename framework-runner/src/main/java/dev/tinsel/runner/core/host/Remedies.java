package dev.tinsel.runner.core.host;

import dev.tinsel.runner.support.base.Day;

/** The commands and options that a message may point to. The core knows of none, so a graph that binds none gets no such advice. */
public interface Remedies {
    /** Returns the command that gets a day's input. */
    String forMissingInput(Day day);

    /** Returns the sentences that say how to get a solution of a day. */
    String forMissingPlugin(Day day);

    /** Returns the option with which the user types an answer that is to be sent. */
    String forGuess();
}
