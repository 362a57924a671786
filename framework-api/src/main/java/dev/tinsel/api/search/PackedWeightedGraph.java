package dev.tinsel.api.search;

/** A {@link WeightedGraph} of states packed in a {@code long}. */
@FunctionalInterface
public interface PackedWeightedGraph {
    /** Passes each state that is one step away to {@code next}, with that step's cost, which may be 0. */
    void successors(long state, Edges next);

    /** Receives the steps out of a state. */
    @FunctionalInterface
    interface Edges {
        /** Adds a step to a state, with its cost. */
        void accept(long state, long cost);
    }
}
