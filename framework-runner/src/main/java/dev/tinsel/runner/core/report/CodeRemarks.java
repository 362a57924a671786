package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.HotLine;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.run.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts into words what was observed in a day's own code: its mistakes, and where its time went. */
public final class CodeRemarks {
    private CodeRemarks() {}

    /** Returns a text for each, which may have several lines. */
    public static List<String> of(Attempt attempt) {
        List<String> remarks = new ArrayList<>();
        for (Event.ProbeResults call : attempt.observed()) {
            String subject = new Event.Began(call.part()).activity() + ", " + attempt.input();
            for (Probe.Finding finding : call.findings()) {
                remarks.add("warning: " + finding.text() + "\n    " + subject + ". " + finding.remedy());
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
