package dev.tinsel.api.search;

import java.util.function.LongConsumer;

/** A {@link Graph} of states packed in a {@code long}. */
@FunctionalInterface
public interface PackedGraph {
    /** Passes each state that is one step away to {@code next}. */
    void successors(long state, LongConsumer next);
}
