package dev.tinsel.api.internal;

/** Follows one search, on that search's thread. What a method throws ends the search. */
public interface SearchTrace {
    /**
     * Called with a state that is about to be expanded. The first is always given.
     *
     * @param value the cost of the best route to it that is known, or its score in a search for the best state
     * @return how many of the following states to skip, which costs far less than showing them
     */
    long expanded(Object state, long value);

    /**
     * Called when the search has its answer. It is not called if the search throws, or is cancelled.
     *
     * @param question the question as the user wrote it, such as {@code costTo}
     * @param finding its collections may change after this call, so copy what is needed
     */
    void ended(String question, Finding finding);
}
