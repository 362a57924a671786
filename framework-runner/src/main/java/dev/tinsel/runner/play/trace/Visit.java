package dev.tinsel.runner.play.trace;

import dev.tinsel.api.Point;
import org.jspecify.annotations.Nullable;

/**
 * One of a sequence of states, such as those that were expanded, or those of a route.
 *
 * @param ordinal how many came before it
 * @param value its cost, or whatever else the search measures
 * @param note what to say in place of the value, or an empty text
 */
record Visit(long ordinal, Object state, @Nullable Point place, long value, String note) {

    /** Returns a visit to a state, at its place. */
    static Visit of(long ordinal, Object state, long value, String note) {
        return new Visit(ordinal, state, Places.of(state), value, note);
    }
}
