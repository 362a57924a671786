package dev.tinsel.runner.run;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Event;

/** Hears of a run as it happens, on the thread that runs it. */
public interface RunListener {

    /** A call of a plugin begins, such as "Part 2". */
    default void began(Plugin plugin, String input, String activity) {}

    /** The call is still running. */
    default void progressed(Event.Progress progress) {}

    /** A part has ended. The attempt holds the parts so far, judged by what was known when the run began. */
    default void partEnded(Attempt soFar) {}

    /** An attempt is over, and judged for good. */
    default void attempted(Attempt attempt) {}

    /** A parser has doubts about an input. */
    default void warned(String warning) {}

    /** The run is over, or was cancelled; then the report holds what was finished. */
    default void ended(Report report) {}
}
