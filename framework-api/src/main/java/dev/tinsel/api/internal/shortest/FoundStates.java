package dev.tinsel.api.internal.shortest;

/**
 * The states that a search has found, with their least costs. They have the ids from 0, in the order of their discovery.
 *
 * @param <S> the state
 */
interface FoundStates<S> {
    int size();

    S state(int id);

    long cost(int id);

    /** Returns the id of a state, or a negative number if it has none. Threads may call this at once. */
    int find(Object state);
}
