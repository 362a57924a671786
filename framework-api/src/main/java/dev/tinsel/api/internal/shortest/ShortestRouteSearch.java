package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.ThreadGuard;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The loop that breadth-first search, Dijkstra's algorithm and A* share: take the next state from the {@link
 * ExpansionOrder}, stop if it is a goal, and otherwise relax its edges. It knows states only as ids, which count up
 * from 0 in the order of their discovery.
 *
 * @param <S> the state that a route shows
 */
public abstract class ShortestRouteSearch<S> {
    final ExpansionOrder order;
    final Progress progress;
    final ThreadGuard threadGuard = new ThreadGuard();

    ShortestRouteSearch(Progress progress, ExpansionOrder order) {
        this.progress = progress;
        this.order = order;
    }

    /** Returns the name under which users call a search, for an observer. */
    public static String methodName(boolean weighted, boolean estimated) {
        return estimated ? "aStar" : weighted ? "dijkstra" : "bfs";
    }

    /** Calls {@link #reach} for each successor. */
    abstract void expand(int id);

    abstract boolean isGoal(int id);

    abstract S state(int id);

    /** Returns a lower bound of the cost that remains. */
    long estimate(int id) {
        return 0;
    }

    /**
     * Relaxes an edge from the state being expanded, or adds a start. Tells whether that is the best route there yet.
     */
    final boolean reach(int id, long cost) {
        return order.reach(id, cost, this);
    }

    /**
     * Expands states until it meets a goal, which it does not expand.
     *
     * @param mostCost the highest cost of a goal that is still of interest
     * @return the goal's id, or {@link ExpansionOrder#NONE} if there is none within that cost
     */
    final int nextGoal(long mostCost) {
        int id = order.next(mostCost);
        while (id != ExpansionOrder.NONE && !isGoal(id)) {
            if (progress.wantsNext()) {
                progress.show(state(id), order.cost(id));
            }
            progress.count(1);
            expand(id);
            id = order.next(mostCost);
        }
        progress.found(order.found());
        return id;
    }

    /** Returns the least cost of reaching a goal, if one can be reached. */
    public final OptionalLong costToGoal() {
        int goal = nextGoal(Long.MAX_VALUE);
        progress.endWithRoute("costTo", goal != ExpansionOrder.NONE && progress.observed() ? routeTo(goal) : null);
        return goal == ExpansionOrder.NONE ? OptionalLong.empty() : OptionalLong.of(order.cost(goal));
    }

    /** Returns a cheapest route to a goal, or null if there is none. */
    public final @Nullable FoundRoute<S> routeToGoal() {
        int goal = nextGoal(Long.MAX_VALUE);
        FoundRoute<S> route = goal == ExpansionOrder.NONE ? null : routeTo(goal);
        progress.endWithRoute("routeTo", route);
        return route;
    }

    /** Returns the best route that is known to a state. */
    FoundRoute<S> routeTo(int end) {
        int length = 0;
        for (int id = end; id != ExpansionOrder.NONE; id = order.parent(id)) {
            length++;
        }
        int[] ids = new int[length];
        for (int id = end; id != ExpansionOrder.NONE; id = order.parent(id)) {
            ids[--length] = id;
        }
        List<S> states = new ArrayList<>(ids.length);
        long[] costs = new long[ids.length];
        for (int i = 0; i < ids.length; i++) {
            states.add(state(ids[i]));
            costs[i] = order.cost(ids[i]);
        }
        return new FoundRoute<>(states, costs);
    }
}
