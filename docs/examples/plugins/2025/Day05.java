import dev.tinsel.api.Input;
import dev.tinsel.api.math.Range;
import java.util.Arrays;
import java.util.List;

/** Ranges that include both ends, and overlap. */
class Day05 {
    private final List<Range> fresh;
    private final long[] available;

    Day05(Input database) {
        List<Input> blocks = database.blocks();
        if (blocks.size() != 2) {
            throw database.error("Expected ranges, a blank line and then IDs.");
        }
        fresh = Range.merge(blocks.get(0).linesAs(Range.class));
        available = blocks.get(1).numbers();
    }

    long part1() {
        return Arrays.stream(available)
                .filter(id -> fresh.stream().anyMatch(range -> range.contains(id)))
                .count();
    }

    long part2() {
        return fresh.stream().mapToLong(Range::length).sum();
    }
}
