package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.support.base.Day;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Says of many days in few patterns what is known of each by its own names. */
final class SetCover {
    private SetCover() {}

    /**
     * Picks patterns greedily: each step takes the one that has the most of the days that are left, and of equals the first.
     *
     * @param patterns each with the days that it would serve
     * @return those that were picked, each with the days that it adds
     */
    static Map<String, Set<Day>> of(Map<String, Set<Day>> patterns) {
        Map<String, Set<Day>> left = new LinkedHashMap<>();
        patterns.forEach((pattern, days) -> left.put(pattern, new TreeSet<>(days)));
        Map<String, Set<Day>> picked = new LinkedHashMap<>();
        while (!left.isEmpty()) {
            String best = Collections.max(
                            left.entrySet(),
                            Comparator.comparingInt(entry -> entry.getValue().size()))
                    .getKey();
            Set<Day> served = left.remove(best);
            picked.put(best, served);
            left.values().forEach(rest -> rest.removeAll(served));
            left.values().removeIf(Set::isEmpty);
        }
        return picked;
    }
}
