package dev.tinsel.api.search;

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

/** The steps that were as good as any other way to their state when they were taken. Best routes use no others. */
final class Predecessors {
    private record Step(int from, long cost, @Nullable Step earlier) {}

    private final List<@Nullable Step> latest = new ArrayList<>();

    /** Notes a step that the order has just been given. */
    void offer(Order order, int to, long cost) {
        while (latest.size() <= to) {
            latest.add(null);
        }
        if (order.cost(order.current()) + cost == order.cost(to)) {
            latest.set(to, new Step(order.current(), cost, latest.get(to)));
        }
    }

    /** Returns each state on a best route to the goals, with the states just before it on such routes. */
    Map<Integer, Set<Integer>> leadingTo(Set<Integer> goals, Order order) {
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

    /** Counts backwards, each state after all that follow it. Returns null if a loop leaves no such order. */
    static @Nullable BigInteger countRoutes(Map<Integer, Set<Integer>> before, Set<Integer> goals, int startCount) {
        Map<Integer, Integer> uncountedFollowers = new HashMap<>();
        before.values().forEach(sources -> sources.forEach(id -> uncountedFollowers.merge(id, 1, Integer::sum)));
        Map<Integer, BigInteger> waysOn = new HashMap<>();
        goals.forEach(id -> waysOn.put(id, BigInteger.ONE));
        BigInteger total = BigInteger.ZERO;
        Deque<Integer> ready = new ArrayDeque<>(goals);
        while (!ready.isEmpty()) {
            int id = ready.remove();
            BigInteger ways = Objects.requireNonNull(waysOn.remove(id));
            if (id < startCount) {
                total = total.add(ways);
            }
            for (int source : before.getOrDefault(id, Set.of())) {
                waysOn.merge(source, ways, BigInteger::add);
                if (uncountedFollowers.merge(source, -1, Integer::sum) == 0) {
                    ready.add(source);
                }
            }
        }
        return waysOn.isEmpty() ? total : null;
    }
}
