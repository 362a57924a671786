package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.terminal.Terminal;

/** Explains the rows that are unconfirmed, and how to confirm them. */
final class GuessNotes {
    private GuessNotes() {}

    /** What a day printed is shown when it is the only one, since that of many days would bury the table. */
    static void print(Report report, Terminal terminal) {
        String example = "";
        boolean oneDay = report.attempts().stream()
                        .map(attempt -> attempt.plugin().day())
                        .distinct()
                        .count()
                == 1;
        for (Attempt attempt : report.attempts()) {
            String shown = "";
            for (Result result : attempt.results()) {
                Doubt doubt = result.doubt();
                if (doubt == null || result.isVerified() || result.status() == Status.NO_SUCH_PART) {
                    continue;
                }
                String details = oneDay ? String.join("\n    ", doubt.output()) : "";
                if ((oneDay || doubt.values().isEmpty() || doubt.isBetweenWays())
                        && !shown.equals(doubt.reason() + details)) {
                    terminal.note(attempt.plugin().day() + ", part " + result.part() + ": " + doubt.reason()
                            + (details.isEmpty() || shown.endsWith(details) ? "" : " Its last lines:\n    " + details));
                    shown = doubt.reason() + details;
                }
                if (example.isEmpty()
                        && result.status() == Status.UNCONFIRMED
                        && !doubt.values().isEmpty()) {
                    example = attempt.plugin().day() + " --part " + result.part() + " --expect "
                            + result.given().orElse("ANSWER");
                }
            }
        }
        if (!example.isEmpty()) {
            terminal.note("An unconfirmed answer is a guess, which is neither recorded nor sent. To confirm them, run"
                    + " with --accept on a terminal; or for one: tinsel run " + example
                    + " --accept");
        }
    }
}
