package dev.tinsel.runner.report;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.watch.Watcher;

/** Work under {@code --watch} that tells the user what happens between rounds. */
public abstract class WatchNotes implements Watcher.Work {
    private final Terminal terminal;

    protected WatchNotes(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void failed(UserError error) {
        terminal.note("error: " + error.text());
    }

    @Override
    public void idle() {

        terminal.progress("");
        terminal.note("Watching for changes; Ctrl-C ends it.");
    }

    @Override
    public void again() {
        terminal.note("");
    }

    @Override
    public boolean isWanted() {
        return !terminal.isUnheard();
    }
}
