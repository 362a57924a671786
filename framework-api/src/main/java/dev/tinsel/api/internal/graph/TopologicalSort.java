package dev.tinsel.api.internal.graph;

import dev.tinsel.api.internal.Finding;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Kahn's algorithm, which takes each state after all that lead to it. Routes are counted by dynamic programming in that
 * order.
 *
 * @param <S> the state
 */
public final class TopologicalSort<S> {
    private static final int MOST_SHOWN = 12;

    private final ReachableGraph<S> graph;
    private final AdjacencyList steps;

    /** Prepares one question about a graph. */
    public TopologicalSort(ReachableGraph<S> graph) {
        this.graph = graph;
        steps = graph.steps;
    }

    /** Returns all states in topological order. Of those that could come next, the least does. */
    public List<S> order(Comparator<? super S> ties) {
        Comparator<Integer> byState = Comparator.comparing(graph::state, ties);
        List<S> states = new ArrayList<>(graph.size());
        for (int id : sorted(new PriorityQueue<>(byState.thenComparing(Comparator.naturalOrder())))) {
            states.add(graph.state(id));
        }
        graph.progress.end("order", new Finding.Order(states));
        return states;
    }

    /** Returns the number of routes from a start to a goal. */
    public BigInteger countRoutes() {
        BigInteger[] routesTo = new BigInteger[graph.size()];
        Arrays.fill(routesTo, BigInteger.ZERO);
        Arrays.fill(routesTo, 0, graph.starts, BigInteger.ONE);
        BigInteger total = BigInteger.ZERO;
        // These two are filled only for an observer.
        List<S> goals = new ArrayList<>();
        List<BigInteger> routesToGoals = new ArrayList<>();
        for (int id : sorted(new ArrayDeque<>())) {
            if (graph.goals.get(id)) {
                total = total.add(routesTo[id]);
                if (graph.progress.observed()) {
                    goals.add(graph.state(id));
                    routesToGoals.add(routesTo[id]);
                }
            }
            for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                routesTo[steps.target(edge)] = routesTo[steps.target(edge)].add(routesTo[id]);
            }
            // Counts can have as many digits as there are states: keep none that is spent, and stay cancellable.
            routesTo[id] = BigInteger.ZERO;
            graph.progress.flush();
        }
        graph.progress.end("countTo", new Finding.RouteCount(total, goals, routesToGoals));
        return total;
    }

    /** Returns all ids; the queue decides between those that are ready together. */
    private int[] sorted(Queue<Integer> ready) {
        int[] waitingFor = steps.inDegrees();
        for (int id = 0; id < waitingFor.length; id++) {
            if (waitingFor[id] == 0) {
                ready.add(id);
            }
        }
        int[] sorted = new int[waitingFor.length];
        for (int i = 0; i < sorted.length; i++) {
            if (ready.isEmpty()) {
                throw cycleAmong(waitingFor);
            }
            int id = ready.remove();
            sorted[i] = id;
            for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                if (--waitingFor[steps.target(edge)] == 0) {
                    ready.add(steps.target(edge));
                }
            }
            graph.progress.flush();
        }
        return sorted;
    }

    /** Finds a cycle to show. Each unsorted state has an unsorted predecessor, so following those must come round. */
    private IllegalArgumentException cycleAmong(int[] waitingFor) {
        int[] before = new int[waitingFor.length];
        int onCycle = 0;
        for (int id = waitingFor.length - 1; id >= 0; id--) {
            if (waitingFor[id] > 0) {
                onCycle = id;
                for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                    before[steps.target(edge)] = id;
                }
            }
        }
        boolean[] seen = new boolean[before.length];
        for (; !seen[onCycle]; onCycle = before[onCycle]) {
            seen[onCycle] = true;
        }
        List<Integer> cycle = new ArrayList<>(List.of(onCycle));
        do {
            cycle.add(before[cycle.get(cycle.size() - 1)]);
        } while (cycle.get(cycle.size() - 1) != onCycle);
        Collections.reverse(cycle);
        return new IllegalArgumentException("The graph was called acyclic, but has a cycle: " + describe(cycle)
                + ". Check that every step leads one way only.");
    }

    private String describe(List<Integer> cycle) {
        List<String> names = new ArrayList<>();
        int hidden = cycle.size() - MOST_SHOWN;
        for (int id : hidden < 2 ? cycle : cycle.subList(0, MOST_SHOWN - 1)) {
            names.add(String.valueOf(graph.state(id)));
        }
        if (hidden >= 2) {
            names.addAll(List.of("(" + hidden + " more)", names.get(0)));
        }
        return String.join(" -> ", names);
    }
}
