package dev.tinsel.api.internal.shortest;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The shortest-path DAG: for each state, the edges into it that lie on a cheapest route. An edge is noted if it is as
 * good as any when it is relaxed, and is ignored later if a cheaper route has turned up.
 */
final class Predecessors {
    private record Step(int from, long cost, @Nullable Step earlier) {}

    private final List<@Nullable Step> latest = new ArrayList<>();

    /** Notes an edge that has just been relaxed, unless a cheaper route to its target is known. */
    void offer(ExpansionOrder order, int to, long cost) {
        while (latest.size() <= to) {
            latest.add(null);
        }
        if (order.cost(order.current()) + cost == order.cost(to)) {
            latest.set(to, new Step(order.current(), cost, latest.get(to)));
        }
    }

    /** Returns each state on a best route to the goals, with the states just before it on such routes. */
    Map<Integer, Set<Integer>> leadingTo(Set<Integer> goals, ExpansionOrder order) {
        Map<Integer, Set<Integer>> before = new LinkedHashMap<>();
        Deque<Integer> open = new ArrayDeque<>(goals);
        while (!open.isEmpty()) {
            int id = open.remove();
            if (!before.containsKey(id)) {
                Set<Integer> sources = new HashSet<>();
                for (Step step = id < latest.size() ? latest.get(id) : null; step != null; step = step.earlier()) {
                    if (order.cost(step.from()) + step.cost() == order.cost(id)) {
                        sources.add(step.from());
                    }
                }
                before.put(id, sources);
                open.addAll(sources);
            }
        }
        return before;
    }

    /**
     * Counts the routes by dynamic programming, from the goals backwards in topological order.
     *
     * @param startCount the number of starts, which have the lowest ids
     * @return null if a loop of cost 0 leaves no such order
     */
    static @Nullable BigInteger countRoutes(Map<Integer, Set<Integer>> before, Set<Integer> goals, int startCount) {
        Map<Integer, Integer> uncountedFollowers = new HashMap<>();
        before.values().forEach(sources -> sources.forEach(id -> uncountedFollowers.merge(id, 1, Integer::sum)));
        Map<Integer, BigInteger> routesFrom = new HashMap<>();
        goals.forEach(id -> routesFrom.put(id, BigInteger.ONE));
        BigInteger total = BigInteger.ZERO;
        Deque<Integer> ready = new ArrayDeque<>(goals);
        while (!ready.isEmpty()) {
            int id = ready.remove();
            BigInteger routes = Objects.requireNonNull(routesFrom.remove(id));
            if (id < startCount) {
                total = total.add(routes);
            }
            for (int source : before.getOrDefault(id, Set.of())) {
                routesFrom.merge(source, routes, BigInteger::add);
                if (uncountedFollowers.merge(source, -1, Integer::sum) == 0) {
                    ready.add(source);
                }
            }
        }
        return routesFrom.isEmpty() ? total : null;
    }
}
