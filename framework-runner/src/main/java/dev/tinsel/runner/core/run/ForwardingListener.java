package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;

/** Passes all that it hears on to another listener. A subclass overrides what it adds to. */
public abstract class ForwardingListener implements RunListener {
    private final RunListener next;

    protected ForwardingListener(RunListener next) {
        this.next = next;
    }

    @Override
    public void began(Plugin plugin, String input, Event.Began call) {
        next.began(plugin, input, call);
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
