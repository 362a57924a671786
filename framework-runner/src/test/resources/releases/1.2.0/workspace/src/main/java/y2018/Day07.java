package y2018;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.tools.NamedGraph;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Steps in order. The example file sets the options, since it has fewer workers and shorter steps. */
class Day07 {
    /** Each step leads to those that must wait for it. */
    private final NamedGraph steps;

    Day07(Input instructions) {
        steps = NamedGraph.read(instructions, "\\b[A-Z]\\b");
    }

    String part1(Context context) {
        return String.join("", order(context));
    }

    long part2(Context context) {
        SortedSet<String> unfinished = new TreeSet<>(order(context));
        Map<String, Long> busyUntil = new HashMap<>();
        long now = 0;
        while (!unfinished.isEmpty()) {
            for (String step : unfinished) {
                boolean ready = unfinished.stream()
                        .noneMatch(other -> steps.neighbours(other).contains(step));
                if (ready && busyUntil.size() < context.option("workers", 5)) {
                    busyUntil.putIfAbsent(step, now + context.option("seconds", 60) + step.charAt(0) - 'A' + 1);
                }
            }
            long soonest = Collections.min(busyUntil.values());
            unfinished.removeIf(step -> busyUntil.remove(step, soonest));
            now = soonest;
        }
        return now;
    }

    private List<String> order(Context context) {
        return context.search().fromAll(steps.nodes()).acyclic(steps).order(Comparator.naturalOrder());
    }
}
