package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Shows rounds one below the other. */
public final class WatchLines implements WatchView {
    private static final int USUAL_COLUMNS = 80;

    private final Terminal terminal;
    private final Function<Catalog, RunListener> reports;
    private boolean idle;
    private String waiting = "";

    /** @param reports makes what prints a round */
    public WatchLines(Terminal terminal, Function<Catalog, RunListener> reports) {
        this.terminal = terminal;
        this.reports = reports;
    }

    @Override
    public RunListener round(Catalog catalog) {
        return reports.apply(catalog);
    }

    @Override
    public void failed(UserError error) {
        terminal.note("error: " + error.text());
    }

    @Override
    public synchronized void again() {
        idle = false;
        terminal.note("");
    }

    @Override
    public void say(String line) {
        terminal.note(line);
    }

    @Override
    public void page(List<IntFunction<List<Line>>> sections) {
        int columns = terminal.columns() > 0 ? terminal.columns() : USUAL_COLUMNS;
        sections.forEach(section -> section.apply(columns).forEach(line -> terminal.print(line.pieces())));
    }

    @Override
    public synchronized void idle() {
        idle = true;
        waiting = "";
        terminal.progress("");
    }

    /** A wait is counted down on the progress line, while no round needs that. */
    @Override
    public synchronized void show(Footer footer) {
        if (idle && !footer.waiting().equals(waiting)) {
            waiting = footer.waiting();
            terminal.progress(waiting);
        }
    }
}
