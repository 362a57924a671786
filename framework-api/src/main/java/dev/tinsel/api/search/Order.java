package dev.tinsel.api.search;

/** The order in which an {@link Exploration} expands states, with the best way to each that it knows. */
interface Order {
    int NONE = -1;

    /** Returns the name of the method that searches in this order, with or without an estimate. */
    String method(boolean estimated);

    /** Takes a step from {@link #current()}; tells whether it is the best way to that state so far. */
    boolean reach(int id, long cost, Exploration<?> exploration);

    /** Moves on to the next state, or returns {@link #NONE} if no route within a cost can use any that is left. */
    int next(long mostCost);

    /** Returns the state being expanded; {@link #NONE} while the starts are given. */
    int current();

    long cost(int id);

    int parent(int id);
}
