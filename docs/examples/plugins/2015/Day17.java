import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.tools.Choices;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every subset of the containers, and those of one size. */
class Day17 {
    private final List<Integer> containers;

    Day17(Input input) {
        containers = IntStream.of(input.ints()).boxed().toList();
    }

    long part1(Context context) {
        return fitting(Choices.subsets(containers), context);
    }

    OptionalLong part2(Context context) {
        return IntStream.rangeClosed(0, containers.size())
                .mapToLong(size -> fitting(Choices.subsets(containers, size), context))
                .filter(ways -> ways > 0)
                .findFirst();
    }

    private static long fitting(Stream<List<Integer>> choices, Context context) {
        long litres = context.option("litres", 150);
        return choices.filter(chosen -> chosen.stream().mapToLong(room -> room).sum() == litres)
                .count();
    }
}
