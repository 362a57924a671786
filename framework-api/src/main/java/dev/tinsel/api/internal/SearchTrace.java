package dev.tinsel.api.internal;

/** Follows one search, on that search's thread. What a method throws ends the search. */
public interface SearchTrace {
    /**
     * Called with a state that is about to be expanded. The first is always given.
     *
     * @param cost the cost of the best route to it that is known
     * @return how many of the following states to skip, which costs far less than showing them
     */
    long expanded(Object state, long cost);

    /** Called when the search has its answer. It is not called if the search throws, or is cancelled. */
    void ended(SearchEnd end);
}
