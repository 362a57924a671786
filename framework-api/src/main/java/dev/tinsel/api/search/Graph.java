package dev.tinsel.api.search;

import java.util.function.Consumer;

/**
 * States joined by steps that each cost 1.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface Graph<S> {
    /** Passes each state that is one step away to {@code next}. */
    void successors(S state, Consumer<S> next);
}
