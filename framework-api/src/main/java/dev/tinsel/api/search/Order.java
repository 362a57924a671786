package dev.tinsel.api.search;

/** The order in which an {@link Exploration} expands states, with the best way to each that it knows. */
interface Order {
    int NONE = -1;

    /** Returns the order for a graph with costs or without. Parents are needed only for routes. */
    static Order of(boolean weighted, boolean keepsParents) {
        return weighted ? new CheapestFirst(64, keepsParents) : new BreadthFirst(keepsParents);
    }

    /** Returns the name of the method that searches so. */
    static String method(boolean weighted, boolean estimated) {
        return estimated ? "aStar" : weighted ? "dijkstra" : "bfs";
    }

    /** Takes a step from {@link #current()}; tells whether it is the best way to that state so far. */
    boolean reach(int id, long cost, Exploration<?> exploration);

    /** Moves on to the next state, or returns {@link #NONE} if no route within a cost can use any that is left. */
    int next(long mostCost);

    /** Returns the state being expanded; {@link #NONE} while the starts are given. */
    int current();

    long cost(int id);

    /** Returns the state before one on the best way to it; {@link #NONE} for a start, or if parents are not kept. */
    int parent(int id);
}
