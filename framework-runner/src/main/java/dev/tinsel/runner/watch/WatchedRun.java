package dev.tinsel.runner.watch;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.screen.WatchView;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javax.inject.Inject;

/** The loop of {@code run --watch} and {@code start}: runs a plan at each save, and shows the rounds on a screen or in lines. */
public final class WatchedRun {
    /** What a command adds to the loop. Its methods are called on the thread that runs the rounds, unless they say otherwise. */
    public interface Extension {
        Extension NONE = new Extension() {};

        /** The view is open, and the first round follows. */
        default void begin(WatchView view) {
            view.show(new WatchView.Footer(0, "", false, "", "r run again"));
        }

        /** Runs a round, and tells the view's listener of it. */
        default void run(Round round, Catalog catalog, Plan plan, RunListener shown) {
            round.run(catalog, plan, shown);
        }

        /** The round is over, and nothing has changed since. */
        default void idle(WatchView view) {
            view.say("Watching for changes; Ctrl-C ends it.");
        }

        /** What the last round found no longer holds. This may come on another thread, and more than once. */
        default void changed() {}

        /** Tells whether it takes a key that was pressed on the screen. This comes on another thread, and must not wait. */
        default boolean takes(int key) {
            return false;
        }

        /** The loop is over, and the view is about to close. */
        default void end() {}
    }

    private final Watcher watcher;
    private final Terminal terminal;
    private final Clock clock;
    private volatile boolean quit;

    @Inject
    WatchedRun(Watcher watcher, Terminal terminal, Clock clock) {
        this.watcher = watcher;
        this.terminal = terminal;
        this.clock = clock;
    }

    /**
     * Runs until the user quits or nobody reads the results.
     *
     * @param morePaths see {@link Watcher#repeat}
     * @param lines the view where there is no screen
     * @throws CancellationException when the thread is interrupted
     */
    public void repeat(
            List<String> morePaths,
            Function<Round, Catalog> select,
            Plan plan,
            boolean wantsScreen,
            WatchView lines,
            Extension extension) {
        terminal.showLabels();
        Thread watching = Thread.currentThread();
        Optional<WatchView> screen = wantsScreen
                ? WatchView.screen(terminal, clock, key -> press(key, extension, watching))
                : Optional.empty();
        try (WatchView view = screen.orElse(lines)) {
            try {
                extension.begin(view);
                watcher.repeat(morePaths, new EachRound(select, plan, view, extension));
            } finally {
                extension.end();
            }
        } catch (CancellationException e) {
            if (!quit) {
                throw e;
            }
            Thread.interrupted();
        }
    }

    /** Starts a new round, as a save would. Any thread may call it. */
    public void rerun() {
        watcher.rerun();
    }

    private void press(int key, Extension extension, Thread watching) {
        if (extension.takes(key)) {
            return;
        }
        if (key == 'r') {
            rerun();
        } else if (key == 'q') {
            quit = true;
            watching.interrupt();
        }
    }

    /** Shows each round on a view. */
    private final class EachRound implements Watcher.Work {
        private final Function<Round, Catalog> select;
        private final Plan plan;
        private final WatchView view;
        private final Extension extension;

        EachRound(Function<Round, Catalog> select, Plan plan, WatchView view, Extension extension) {
            this.select = select;
            this.plan = plan;
            this.view = view;
            this.extension = extension;
        }

        @Override
        public Catalog select(Round round) {
            return select.apply(round);
        }

        @Override
        public void run(Round round, Catalog catalog) {
            extension.run(round, catalog, plan, view.round(catalog));
        }

        @Override
        public void failed(UserError error) {
            view.failed(error);
        }

        @Override
        public void idle() {
            view.idle();
            extension.idle(view);
        }

        @Override
        public void changed() {
            extension.changed();
        }

        @Override
        public void again() {
            view.again();
            extension.changed();
        }

        @Override
        public boolean isWanted() {
            return !terminal.isUnheard();
        }
    }
}
