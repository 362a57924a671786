package dev.tinsel.api.search;

import java.util.function.ObjLongConsumer;

/**
 * States joined by steps that have costs.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface WeightedGraph<S> {
    /** Passes each state that is one step away to {@code next}, with that step's cost, which may be 0. */
    void successors(S state, ObjLongConsumer<S> next);
}
