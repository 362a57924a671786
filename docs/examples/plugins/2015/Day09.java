import dev.tinsel.api.Input;
import dev.tinsel.api.tools.Choices;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** Lines read by a template, and every order of a few towns. */
class Day09 {
    record Road(String from, String to, long length) {}

    private final Set<String> towns = new HashSet<>();
    private final Map<Set<String>, Long> distances = new HashMap<>();

    Day09(Input input) {
        for (Road road : input.linesAs(Road.class, "{} to {} = {}")) {
            Set<String> ends = Set.of(road.from(), road.to());
            towns.addAll(ends);
            distances.put(ends, road.length());
        }
    }

    OptionalLong part1() {
        return Choices.permutations(towns).mapToLong(this::length).min();
    }

    OptionalLong part2() {
        return Choices.permutations(towns).mapToLong(this::length).max();
    }

    private long length(List<String> tour) {
        return IntStream.range(1, tour.size())
                .mapToLong(stop -> distances.get(Set.of(tour.get(stop - 1), tour.get(stop))))
                .sum();
    }
}
