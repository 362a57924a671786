package dev.tinsel.api.search;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All cheapest routes of a search, taken together.
 *
 * @param <S> the state
 */
public final class BestRoutes<S> {
    private final long cost;
    private final Set<S> states;
    private final @Nullable BigInteger count;

    BestRoutes(long cost, Set<S> states, @Nullable BigInteger count) {
        this.cost = cost;
        this.states = Collections.unmodifiableSet(states);
        this.count = count;
    }

    /** Returns the cost of each. */
    public long cost() {
        return cost;
    }

    /** Returns the states that lie on at least one, starts and goals included. */
    public Set<S> states() {
        return states;
    }

    /**
     * Returns how many there are. Routes differ when their lists of states do.
     *
     * @throws ArithmeticException if a loop of cost 0 makes them endless
     */
    public BigInteger count() {
        if (count == null) {
            throw new ArithmeticException("A loop of cost 0 makes the best routes endless in number");
        }
        return count;
    }
}
