package dev.tinsel.api.search;

/**
 * Places that repeat on every level from 0 downwards, with the same edges on each. No edge ascends from level 0.
 *
 * @param <S> the place
 */
@FunctionalInterface
public interface LevelGraph<S> {
    /** Passes the edges out of a place to {@code next}. A search asks once for each place. */
    void edges(S place, Edges<S> next);

    /**
     * Receives the edges out of a place.
     *
     * @param <S> the place
     */
    interface Edges<S> {
        /** Adds an edge to a place on the same level. */
        void stay(S place, long cost);

        /** Adds an edge to a place on the next level down. */
        void descend(S place, long cost);

        /** Adds an edge to a place on the next level up. */
        void ascend(S place, long cost);
    }
}
