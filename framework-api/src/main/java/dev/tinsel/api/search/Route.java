package dev.tinsel.api.search;

import java.util.List;

/**
 * A cheapest way to a goal.
 *
 * @param <S> the state
 */
public final class Route<S> {
    private final List<S> states;
    private final long cost;

    Route(List<S> states, long cost) {
        this.states = List.copyOf(states);
        this.cost = cost;
    }

    /** Returns the states in order, the start and the goal included. */
    public List<S> states() {
        return states;
    }

    /** Returns the sum of the steps' costs. */
    public long cost() {
        return cost;
    }

    @Override
    public String toString() {
        return states + " at cost " + cost;
    }
}
