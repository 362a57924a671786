package dev.tinsel.api.internal;

import java.util.List;
import java.util.function.Supplier;

/** Follows one search, on that search's thread. What a method throws ends the search. */
public interface SearchTrace {
    /**
     * Takes a state that is about to be expanded. The first is always given.
     *
     * @param cost the cost of the best way to it that is known
     * @param route gives the states of that way, the start first, in time proportional to their number; or none, if the
     *     method keeps no ways. It is valid only during this call.
     * @return how many of the following states to pass over, which costs far less than taking them
     */
    long expanded(Object state, long cost, Supplier<List<?>> route);

    /** Takes the end of the search. It is not called if the search throws, or is cancelled. */
    void ended(SearchEnd end);
}
