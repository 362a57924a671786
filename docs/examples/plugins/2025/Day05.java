import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import dev.tinsel.api.math.Range;
import java.util.Arrays;
import java.util.List;

/** Ranges that include both ends, and overlap. */
class Day05 {
    long part1(Input input) {
        List<Range> fresh = fresh(input);
        return Arrays.stream(input.blocks().get(1).numbers())
                .filter(id -> fresh.stream().anyMatch(range -> range.contains(id)))
                .count();
    }

    long part2(Input input) {
        return Range.merge(fresh(input)).stream().mapToLong(Range::length).sum();
    }

    private List<Range> fresh(Input input) {
        return input.blocks().get(0).lines().stream()
                .map(Span::numbers)
                .map(ends -> Range.closed(ends[0], ends[1]))
                .toList();
    }
}
