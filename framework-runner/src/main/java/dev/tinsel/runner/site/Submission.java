package dev.tinsel.runner.site;

import dev.tinsel.runner.core.run.Claim;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Printable;

/**
 * A claim that the user means to send.
 *
 * @param forced whether to send it whatever earlier verdicts and the known answer say
 */
public record Submission(Claim claim, boolean forced) {
    /** Refuses what the site's form cannot take. */
    public Submission {
        if (claim.text().strip().lines().count() > 1) {
            throw new UserError("The answer has several lines, so it cannot be sent."
                    + " Read what it spells, and pass that to tinsel submit with --answer.");
        }
    }

    public Day day() {
        return claim.day();
    }

    public int part() {
        return claim.part();
    }

    public String answer() {
        return claim.text();
    }

    /** Returns what the user is asked before it goes. */
    public String question() {
        return "Submit " + Printable.line(answer()) + " for " + day() + " part " + part() + "?";
    }
}
