package dev.tinsel.runner.night;

import dagger.assisted.Assisted;
import dagger.assisted.AssistedFactory;
import dagger.assisted.AssistedInject;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.KeyLines;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.screen.WatchLines;
import dev.tinsel.runner.watch.screen.WatchView;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.IntConsumer;

/** Sets up the night of {@code start}: on a screen with single keys, or else in lines. */
public final class Night {
    /** What the keys do. */
    public static final String KEYS =
            "While it watches, s offers the next answer and y sends it; f tries the site again.";

    /** Makes the night of a day. */
    @AssistedFactory
    public interface Factory {
        /**
         * Makes one.
         *
         * @param selection the day's solutions, or one of them
         */
        Night of(Day day, Selection selection);
    }

    private final Day day;
    private final Selection selection;
    private final NightLoop.Factory loops;
    private final Terminal terminal;
    private final Clock clock;

    @AssistedInject
    Night(@Assisted Day day, @Assisted Selection selection, NightLoop.Factory loops, Terminal terminal, Clock clock) {
        this.day = day;
        this.selection = selection;
        this.loops = loops;
        this.terminal = terminal;
        this.clock = clock;
    }

    /**
     * Counts down, and then runs until the user quits or nobody reads the results.
     *
     * @throws CancellationException when the thread is interrupted
     */
    public void run(boolean wantsScreen) {
        BlockingQueue<NightEvent> events = new LinkedBlockingQueue<>();
        IntConsumer keys = key -> events.add(new NightEvent.Key(key));
        Optional<WatchView> screen = wantsScreen ? WatchView.screen(terminal, clock, keys) : Optional.empty();
        if (screen.isEmpty()) {
            KeyLines.read(terminal.in(), keys);
        }
        try (WatchView view = screen.orElse(new WatchLines(terminal, catalog -> new RunTable(terminal, catalog)))) {
            loops.of(day, new Rounds(day, selection, events::add, view), events, view)
                    .run(screen.isPresent());
        }
    }
}
