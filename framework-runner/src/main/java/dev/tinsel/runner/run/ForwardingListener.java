package dev.tinsel.runner.run;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Event;

/** Passes all on to another listener. Subclasses add to what they care about. */
public abstract class ForwardingListener implements RunListener {
    private final RunListener next;

    protected ForwardingListener(RunListener next) {
        this.next = next;
    }

    @Override
    public void began(Plugin plugin, String input, String activity) {
        next.began(plugin, input, activity);
    }

    @Override
    public void progressed(Event.Progress progress) {
        next.progressed(progress);
    }

    @Override
    public void partEnded(Attempt soFar) {
        next.partEnded(soFar);
    }

    @Override
    public void attempted(Attempt attempt) {
        next.attempted(attempt);
    }

    @Override
    public void warned(String warning) {
        next.warned(warning);
    }

    @Override
    public void ended(Report report) {
        next.ended(report);
    }
}
