package dev.tinsel.runner.watch;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.screen.WatchView;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javax.inject.Inject;

/** {@code run --watch}: runs a plan at each save, and shows the rounds on a screen or in lines. */
public final class WatchedRun {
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
            List<String> morePaths, Function<Round, Catalog> select, Plan plan, boolean wantsScreen, WatchView lines) {
        Thread watching = Thread.currentThread();
        Optional<WatchView> screen =
                wantsScreen ? WatchView.screen(terminal, clock, key -> press(key, watching)) : Optional.empty();
        try (WatchView view = screen.orElse(lines)) {
            view.show(new WatchView.Footer("", 0, "", false, "", "r run again"));
            watcher.repeat(morePaths, new EachRound(select, plan, view));
        } catch (CancellationException e) {
            if (!quit) {
                throw e;
            }
            Thread.interrupted();
        }
    }

    private void press(int key, Thread watching) {
        if (key == 'r') {
            watcher.rerun();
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

        EachRound(Function<Round, Catalog> select, Plan plan, WatchView view) {
            this.select = select;
            this.plan = plan;
            this.view = view;
        }

        @Override
        public Catalog select(Round round) {
            return select.apply(round);
        }

        @Override
        public void run(Round round, Catalog catalog) {
            round.run(catalog, plan, view.round(catalog));
        }

        @Override
        public void failed(UserError error) {
            view.failed(error);
        }

        @Override
        public void idle() {
            view.idle();
            view.say("Watching for changes; Ctrl-C ends it.");
        }

        @Override
        public void again() {
            view.forgetOutput();
            view.again();
        }

        @Override
        public boolean isWanted() {
            return !terminal.isUnheard();
        }
    }
}
