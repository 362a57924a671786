package dev.tinsel.api.internal;

/** Follows one search, on that search's thread. What a method throws ends the search. */
public interface SearchTrace {
    /**
     * Takes a state that is about to be expanded. The first is always given.
     *
     * @param cost the cost of the best way to it that is known
     * @return how many of the following states to pass over, which costs far less than taking them
     */
    long expanded(Object state, long cost);

    /** Takes the end of the search. It is not called if the search throws, or is cancelled. */
    void ended(SearchEnd end);
}
