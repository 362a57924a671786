package dev.tinsel.runner.site;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.terminal.Printable;

/**
 * An answer that the user means to send.
 *
 * @param forced whether to send it whatever earlier verdicts say
 */
public record Submission(Day day, int part, String answer, boolean forced) {
    /** Reads a picture's letters, and refuses what the site's form cannot take. */
    public Submission {
        answer = Letters.spelt(answer).strip();
        if (answer.isEmpty() || answer.lines().count() > 1) {
            throw new UserError("The answer " + (answer.isEmpty() ? "is empty" : "has several lines")
                    + ", so it cannot be sent. Read what it spells, and pass that to tinsel submit with --answer.");
        }
    }

    /** Returns what the user is asked before it goes. */
    public String question() {
        return "Submit " + Printable.line(answer) + " for " + day + " part " + part + "?";
    }
}
