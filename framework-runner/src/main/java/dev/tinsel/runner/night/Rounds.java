package dev.tinsel.runner.night;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.source.overflow.Checks;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.watch.Watcher;
import dev.tinsel.runner.watch.screen.WatchView;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Runs the day at each save, its examples first, and turns all that happens into events. */
public final class Rounds implements Watcher.Work, RunListener {
    private final Day day;
    private final Selection selection;
    private final Consumer<NightEvent> events;
    private final WatchView view;
    private final AtomicBoolean wantsPart1 = new AtomicBoolean();
    private volatile int stars;

    Rounds(Day day, Selection selection, Consumer<NightEvent> events, WatchView view) {
        this.day = day;
        this.selection = selection;
        this.events = events;
        this.view = view;
    }

    /** Part 1 rests on the input while it alone has a star. With both, the day is being written again or tuned. */
    void setStars(int count) {
        stars = count;
    }

    /** Has the next round run part 1 all the same. */
    void includePart1() {
        wantsPart1.set(true);
    }

    @Override
    public Catalog select(Round round) {
        Catalog found = round.select(selection);
        return selection.source() == null ? found.withoutBundled() : found;
    }

    @Override
    public void run(Round round, Catalog catalog) {
        events.accept(new NightEvent.RoundBegan(catalog));
        boolean skipPart1IfIndependent = !wantsPart1.getAndSet(false) && stars == 1 && EventCalendar.partsOf(day) == 2;
        round.run(
                catalog,
                new Plan(
                        List.of(1, 2),
                        Map.of(),
                        null,
                        Plan.Accept.NONE,
                        Plan.Scope.EXAMPLES_FIRST,
                        false,
                        new Checks(),
                        skipPart1IfIndependent),
                this);
    }

    @Override
    public void failed(UserError error) {
        events.accept(new NightEvent.Failed(error));
    }

    @Override
    public void idle() {
        events.accept(new NightEvent.Idle());
    }

    @Override
    public void changed() {
        events.accept(new NightEvent.Saved());
    }

    @Override
    public void again() {
        view.forgetOutput();
        events.accept(new NightEvent.Again());
    }

    @Override
    public boolean isWanted() {
        return true;
    }

    @Override
    public void began(Plugin plugin, String input, Event.Began call) {
        post(listener -> listener.began(plugin, input, call));
    }

    @Override
    public void progressed(Event.Progress progress) {
        post(listener -> listener.progressed(progress));
    }

    @Override
    public void partEnded(Attempt soFar) {
        post(listener -> listener.partEnded(soFar));
    }

    @Override
    public void attempted(Attempt attempt) {
        post(listener -> listener.attempted(attempt));
    }

    @Override
    public void warned(String warning) {
        post(listener -> listener.warned(warning));
    }

    @Override
    public void ended(Report report) {
        post(listener -> listener.ended(report));
    }

    private void post(Consumer<RunListener> news) {
        events.accept(new NightEvent.RoundNews(news));
    }
}
