import dev.tinsel.api.Input;
import dev.tinsel.api.math.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Billions of numbers, moved as a few ranges. */
class Day05 {
    private final long[] seeds;
    private final List<Input> maps;

    Day05(Input almanac) {
        List<Input> blocks = almanac.blocks();
        seeds = blocks.get(0).numbers();
        maps = blocks.subList(1, blocks.size());
    }

    long part1() {
        return lowestLocation(
                Arrays.stream(seeds).mapToObj(seed -> Range.ofLength(seed, 1)).toList());
    }

    long part2() {
        return lowestLocation(IntStream.range(0, seeds.length / 2)
                .mapToObj(pair -> Range.ofLength(seeds[2 * pair], seeds[2 * pair + 1]))
                .toList());
    }

    private long lowestLocation(List<Range> ranges) {
        for (Input map : maps) {
            ranges = convert(ranges, map.numbers());
        }
        return ranges.get(0).start();
    }

    /** A rule is three numbers: destination, source and length. What no rule takes stays where it is. */
    private List<Range> convert(List<Range> left, long[] rules) {
        List<Range> converted = new ArrayList<>();
        for (int i = 0; i < rules.length; i += 3) {
            Range source = Range.ofLength(rules[i + 1], rules[i + 2]);
            long offset = rules[i] - source.start();
            left.forEach(range -> range.overlap(source).ifPresent(taken -> converted.add(taken.shift(offset))));
            left = left.stream().flatMap(range -> range.minus(source).stream()).toList();
        }
        converted.addAll(left);
        return Range.merge(converted);
    }
}
