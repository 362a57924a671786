import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Steps in order. The example file sets the options, since it has fewer workers and shorter steps. */
class Day07 {
    private final Map<String, Set<String>> followers = new HashMap<>();

    Day07(Input instructions) {
        for (Span line : instructions.lines()) {
            List<Span> words = line.words();
            followers
                    .computeIfAbsent(words.get(1).text(), step -> new HashSet<>())
                    .add(words.get(7).text());
            followers.putIfAbsent(words.get(7).text(), new HashSet<>());
        }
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
                        .noneMatch(other -> followers.get(other).contains(step));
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
        return context.search()
                .fromAll(followers.keySet())
                .acyclic((step, next) -> followers.get(step).forEach(next))
                .order(Comparator.naturalOrder());
    }
}
