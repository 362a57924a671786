package dev.tinsel.api.internal.shortest;

/**
 * The queue of a {@link ShortestRouteSearch}, with the cost and the parent of each state on the best route known to it.
 */
interface ExpansionOrder {
    int NONE = -1;

    /** Returns the order for a graph with costs or without. Parents are needed only for routes. */
    static ExpansionOrder of(boolean weighted, int room, boolean keepsParents) {
        return weighted ? new CheapestFirstOrder(room, keepsParents) : new BreadthFirstOrder(keepsParents);
    }

    /** Relaxes an edge from {@link #current()}. Tells whether it gives the best route to that state yet. */
    boolean reach(int id, long cost, ShortestRouteSearch<?> search);

    /**
     * Moves on to the next state, or returns {@link #NONE} if no route within a cost can use any that is left. That
     * ends the search.
     */
    int next(long mostCost);

    /** Returns the state being expanded; {@link #NONE} while the starts are given. */
    int current();

    /** Returns the number of states reached so far. */
    int found();

    long cost(int id);

    /** Returns the costs by id, once no state is left to expand. The array may be longer than that needs. */
    long[] finalCosts();

    /** Returns the state before one on its best route; {@link #NONE} for a start, or if parents are not kept. */
    int parent(int id);
}
