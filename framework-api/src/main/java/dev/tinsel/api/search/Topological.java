package dev.tinsel.api.search;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Takes each state of an acyclic graph after all that lead to it (Kahn's method), to order them or count routes. */
final class Topological<S> {
    private static final int MOST_SHOWN = 12;

    private final Survey<S> survey;
    private final Adjacency steps;

    Topological(Survey<S> survey) {
        this.survey = survey;
        steps = survey.steps;
    }

    List<S> order(Comparator<? super S> ties) {
        Comparator<Integer> byState = Comparator.comparing(survey::state, ties);
        List<S> states = new ArrayList<>(survey.size());
        for (int id : sorted(new PriorityQueue<>(byState.thenComparing(Comparator.naturalOrder())))) {
            states.add(survey.state(id));
        }
        survey.tally.end("order", states.size(), "states");
        return states;
    }

    BigInteger countRoutes() {
        BigInteger[] ways = new BigInteger[survey.size()];
        Arrays.fill(ways, BigInteger.ZERO);
        Arrays.fill(ways, 0, survey.starts, BigInteger.ONE);
        BigInteger total = BigInteger.ZERO;
        for (int id : sorted(new ArrayDeque<>())) {
            if (survey.goals.get(id)) {
                total = total.add(ways[id]);
            }
            for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                ways[steps.target(edge)] = ways[steps.target(edge)].add(ways[id]);
            }
            // Counts can have as many digits as there are states: keep none that is spent, and stay cancellable.
            ways[id] = BigInteger.ZERO;
            survey.tally.flush();
        }
        survey.tally.end("countTo", total, "routes");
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
            survey.tally.flush();
        }
        return sorted;
    }

    /** Each state that is left waits for another that is left, so going backwards must come round. */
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
            names.add(String.valueOf(survey.state(id)));
        }
        if (hidden >= 2) {
            names.addAll(List.of("(" + hidden + " more)", names.get(0)));
        }
        return String.join(" -> ", names);
    }
}
