package dev.tinsel.runner.report;

import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.HotLine;
import dev.tinsel.runner.run.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts into words what was observed in a day's own code: its overflows, and where its time went. */
final class CodeRemarks {
    private CodeRemarks() {}

    /** Returns a text for each, which may have several lines. */
    static List<String> of(Attempt attempt) {
        List<String> remarks = new ArrayList<>();
        for (Event.Observed call : attempt.observed()) {
            String subject = new Event.Began(call.part()).activity() + ", " + attempt.input();
            if (call.overflow() != null) {
                remarks.add("warning: " + call.overflow() + "\n    " + subject + ". If it is meant, set: wrapping = "
                        + attempt.plugin().day());
            }
            if (!call.profile().isEmpty()) {
                remarks.add(attempt.plugin().day() + ": " + subject + ", by "
                        + call.profile().get(0).allSamples() + " samples:"
                        + call.profile().stream().map(CodeRemarks::describe).collect(Collectors.joining()));
            }
        }
        return remarks;
    }

    private static String describe(HotLine line) {
        return "\n%5s%%  %s, in %s".formatted(line.percent(), line.place(), line.method());
    }
}
