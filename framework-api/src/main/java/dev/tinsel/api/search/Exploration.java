package dev.tinsel.api.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;

/** The one search loop. It knows states only as ids, which count up from 0 in the order of their discovery. */
abstract class Exploration {
    private static final int BATCH = 256;

    final Order order;
    private final Search search;

    Exploration(Search search, Order order) {
        this.search = search;
        this.order = order;
    }

    /** Calls {@link #reach} for each successor. */
    abstract void expand(int id);

    abstract boolean isGoal(int id);

    /** Returns a lower bound of the cost that remains. */
    long estimate(int id) {
        return 0;
    }

    /** Takes a step from the state being expanded, or a start; tells whether it is the best way there so far. */
    final boolean reach(int id, long cost) {
        return order.reach(id, cost, this);
    }

    /** Expands states until it meets a goal, which it does not expand; gives up past a cost. */
    final int nextGoal(long mostCost) {
        search.checkCancelled();
        int expanded = 0;
        int id = order.next(mostCost);
        while (id != Order.NONE && !isGoal(id)) {
            expand(id);
            if (++expanded == BATCH) {
                search.expanded(expanded);
                expanded = 0;
            }
            id = order.next(mostCost);
        }
        search.expanded(expanded);
        return id;
    }

    final OptionalLong costToGoal() {
        int goal = nextGoal(Long.MAX_VALUE);
        return goal == Order.NONE ? OptionalLong.empty() : OptionalLong.of(order.cost(goal));
    }

    final <S> Optional<Route<S>> routeToGoal(IntFunction<S> stateOf) {
        int goal = nextGoal(Long.MAX_VALUE);
        if (goal == Order.NONE) {
            return Optional.empty();
        }
        List<S> states = new ArrayList<>();
        for (int id = goal; id != Order.NONE; id = order.parent(id)) {
            states.add(stateOf.apply(id));
        }
        Collections.reverse(states);
        return Optional.of(new Route<>(states, order.cost(goal)));
    }
}
