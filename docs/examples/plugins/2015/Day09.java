import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import dev.tinsel.api.tools.Choices;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** Every order of a few towns. */
class Day09 {
    private final Set<String> towns = new HashSet<>();
    private final Map<Set<String>, Long> distances = new HashMap<>();

    Day09(Input input) {
        for (Span road : input.lines()) {
            List<Span> words = road.words();
            Set<String> ends = Set.of(words.get(0).text(), words.get(2).text());
            towns.addAll(ends);
            distances.put(ends, words.get(4).number());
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
