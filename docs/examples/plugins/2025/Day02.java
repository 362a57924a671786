import dev.tinsel.api.Input;
import dev.tinsel.api.math.Range;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A line of ranges. The invalid IDs are made, since they are far fewer than the IDs to test. */
class Day02 {
    record Line(List<Range> ranges) {
        Line {
            if (ranges.isEmpty()) {
                throw new IllegalArgumentException("it needs ranges such as 30-60.");
            }
        }
    }

    long part1(Input input) {
        return sumOfInvalid(input, 2);
    }

    long part2(Input input) {
        return sumOfInvalid(input, Integer.MAX_VALUE);
    }

    private long sumOfInvalid(Input input, int mostRepeats) {
        return input.linesAs(Line.class).stream()
                .flatMap(line -> line.ranges().stream())
                .flatMap(range -> invalidIds(range, mostRepeats).stream())
                .reduce(0L, Math::addExact);
    }

    /** A block of two digits, three times over, is that block times 10101. A set counts 111111 only once. */
    private Set<Long> invalidIds(Range range, int mostRepeats) {
        Set<Long> invalid = new HashSet<>();
        for (long shift = 10; shift < range.end(); shift = Math.multiplyExact(shift, 10)) {
            long factor = 1;
            for (int repeats = 2; repeats <= mostRepeats && factor <= range.end() / shift; repeats++) {
                factor = factor * shift + 1;
                long lastBlock = Math.min(shift - 1, range.end() / factor);
                for (long block = Math.max(shift / 10, range.start() / factor); block <= lastBlock; block++) {
                    if (range.contains(block * factor)) {
                        invalid.add(block * factor);
                    }
                }
            }
        }
        return invalid;
    }
}
