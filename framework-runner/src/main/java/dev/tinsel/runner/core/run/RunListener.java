package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;

/** Hears of a run as it happens, on the thread that runs it. It only listens: it neither stops the run nor throws. */
public interface RunListener {

    /** A call of a plugin begins. */
    default void began(Plugin plugin, String input, Event.Began call) {}

    /** The call is still running. */
    default void progressed(Event.Progress progress) {}

    /** A part has ended. The attempt holds the parts so far, judged by what was known when the run began. */
    default void partEnded(Attempt soFar) {}

    /** An attempt is over, and judged for good. */
    default void attempted(Attempt attempt) {}

    /** Something is odd about an input or an answer. */
    default void warned(String warning) {}

    /** The run is over, or was cancelled; then the report holds what was finished. */
    default void ended(Report report) {}
}
