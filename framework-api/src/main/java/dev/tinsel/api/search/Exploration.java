package dev.tinsel.api.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The one search loop. It knows states only as ids, which count up from 0 in the order of their discovery.
 *
 * @param <S> the state that a route shows
 */
abstract class Exploration<S> {
    final Order order;
    final Tally tally;
    final OneThread oneThread = new OneThread();

    Exploration(Tally tally, Order order) {
        this.tally = tally;
        this.order = order;
    }

    /** Calls {@link #reach} for each successor. */
    abstract void expand(int id);

    abstract boolean isGoal(int id);

    abstract S state(int id);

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
        int id = order.next(mostCost);
        while (id != Order.NONE && !isGoal(id)) {
            if (tally.wants()) {
                tally.show(state(id), order.cost(id));
            }
            expand(id);
            tally.count(1);
            id = order.next(mostCost);
        }
        return id;
    }

    final OptionalLong costToGoal() {
        int goal = nextGoal(Long.MAX_VALUE);
        tally.end("costTo", goal != Order.NONE && tally.watched() ? routeTo(goal) : null);
        return goal == Order.NONE ? OptionalLong.empty() : OptionalLong.of(order.cost(goal));
    }

    final Optional<Route<S>> routeToGoal() {
        int goal = nextGoal(Long.MAX_VALUE);
        Route<S> route = goal == Order.NONE ? null : routeTo(goal);
        tally.end("routeTo", route);
        return Optional.ofNullable(route);
    }

    /** Returns the best way that is known to a state. */
    Route<S> routeTo(int end) {
        int length = 0;
        for (int id = end; id != Order.NONE; id = order.parent(id)) {
            length++;
        }
        int[] ids = new int[length];
        for (int id = end; id != Order.NONE; id = order.parent(id)) {
            ids[--length] = id;
        }
        List<S> states = new ArrayList<>(ids.length);
        long[] costs = new long[ids.length];
        for (int i = 0; i < ids.length; i++) {
            states.add(state(ids[i]));
            costs[i] = order.cost(ids[i]);
        }
        return new Route<>(states, costs);
    }
}
