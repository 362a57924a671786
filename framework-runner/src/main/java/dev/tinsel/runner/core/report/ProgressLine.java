package dev.tinsel.runner.core.report;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.HotLine;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Terminal;

/** Shows on a terminal which call is running, for how long, how many states it has expanded, and where it spends most. */
public class ProgressLine implements RunListener {
    private static final int LONGEST_ANSWER = 48;

    private final Terminal terminal;
    private String earlier = "";

    public ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void began(Plugin plugin, String input, Event.Began call) {
        String doing = call.part() == Event.Began.PARSING ? "parsing " + input : "part " + call.part();
        terminal.progress(plugin.label() + ": " + earlier + doing);
    }

    @Override
    public void progressed(Event.Progress progress) {
        terminal.progressDetail(describe(progress));
    }

    public static String describe(Event.Progress progress) {
        long states = progress.statesExpanded();
        HotLine hottest = progress.hottest();
        return Units.time(progress.nanos())
                + (states == 0 ? "" : ", " + Units.count(states) + " states")
                + (hottest == null ? "" : ", " + hottest.percent() + "% at " + hottest.place());
    }

    @Override
    public void partEnded(Attempt soFar) {
        Result first = soFar.results().get(0);
        String answer = Cells.answer(first).text();
        earlier = first.part() == 1 && soFar.results().size() == 1 && answer.length() <= LONGEST_ANSWER
                ? "part 1 is " + answer + "; "
                : "";
    }

    @Override
    public void attempted(Attempt attempt) {
        earlier = "";
    }

    @Override
    public void warned(String warning) {
        terminal.warn(Printable.line(warning));
    }

    @Override
    public void ended(Report report) {
        terminal.progress("");
    }
}
