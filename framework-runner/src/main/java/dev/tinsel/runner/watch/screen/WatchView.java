package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** Shows the rounds of {@code start} or {@code run --watch}: on one screen, or else in lines. Threads may share it. */
public interface WatchView extends AutoCloseable {
    /**
     * What the last lines of a screen show.
     *
     * @param isQuestion whether the status asks for a {@code y}
     * @param waiting how long the site wants no answer, or empty
     * @param keys what they do, besides those of the screen itself
     */
    record Footer(int stars, String status, boolean isQuestion, String waiting, String keys) {}

    /**
     * Opens a screen if the terminal allows it.
     *
     * @param keys gets the keys that are pressed on it, on another thread
     */
    static Optional<WatchView> screen(Terminal terminal, Clock clock, IntConsumer keys) {
        return terminal.columns() > 0 && terminal.isLive() ? WatchScreen.open(terminal, clock, keys) : Optional.empty();
    }

    /** Returns the listener of a round that has loaded its puzzles. */
    RunListener round(Catalog catalog);

    /** A round could not be done. */
    void failed(UserError error);

    /** The round is over, and nothing has changed since. */
    default void idle() {}

    /** Another round follows, so what is shown is out of date. */
    void again();

    /** Takes down the notes that the user has had time to read. */
    default void forgetOldNotes() {}

    /** Says in a line what a screen has in its {@link Footer}. */
    default void say(String line) {}

    default void show(Footer footer) {}

    /**
     * Says which puzzle a screen is about.
     *
     * @param title takes the place of the name that the day's code gives it, unless it is empty
     */
    default void showPuzzle(String title, String link) {}

    /**
     * Shows a long text. A screen pages through it, from the start of the last section.
     *
     * @param sections each gives its lines for a width
     */
    void page(List<IntFunction<List<Line>>> sections);

    /** Tells whether it is a screen, which takes single keys and shows the {@link Footer}. */
    default boolean isScreen() {
        return false;
    }

    /** Restores the terminal, and prints the last result if the screen takes that with it. */
    @Override
    default void close() {}
}
