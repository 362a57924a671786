import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Example;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.api.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** No grid: sentences in, and breadth-first over states in which the elements' names no longer matter. */
public final class Generators implements Puzzle {
    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(2016, 11, "Radioisotope Thermoelectric Generators");
    }

    @Override
    public Solver parse(Input input) {
        Map<String, Integer> chips = new HashMap<>();
        Map<String, Integer> generators = new HashMap<>();
        for (Span line : input.lines()) {
            List<Span> parts = line.match("The (first|second|third|fourth) floor contains (.*)");
            int floor = List.of("first", "second", "third", "fourth")
                    .indexOf(parts.get(0).text());
            parts.get(1).findAll("\\w+(?=-compatible)").forEach(element -> chips.put(element.text(), floor));
            parts.get(1).findAll("\\w+(?= generator)").forEach(element -> generators.put(element.text(), floor));
        }
        if (!chips.keySet().equals(generators.keySet())) {
            throw input.error("Every element needs one microchip and one generator. Is a line missing?");
        }
        return new Facility(
                0,
                chips.keySet().stream()
                        .map(e -> new Pair(chips.get(e), generators.get(e)))
                        .toList());
    }

    /** The floors of one element's microchip and generator. */
    record Pair(int chip, int generator) {}

    record Facility(int elevator, List<Pair> pairs) implements Solver {
        Facility {
            pairs = pairs.stream()
                    .sorted(Comparator.comparing(Pair::chip).thenComparing(Pair::generator))
                    .toList();
        }

        @Override
        public Answer part1(Context context) {
            return Answer.of(context.search().from(this).bfs(Facility::rides).costTo(Facility::isDone));
        }

        @Override
        public Answer part2(Context context) {
            List<Pair> more = new ArrayList<>(pairs);
            more.addAll(List.of(new Pair(0, 0), new Pair(0, 0)));
            return new Facility(elevator, more).part1(context);
        }

        /** Item 2i is the microchip of pair i, and 2i + 1 its generator. Taking an item twice means taking it alone. */
        private void rides(Consumer<Facility> next) {
            int[] here = IntStream.range(0, 2 * pairs.size())
                    .filter(item -> floorOf(item) == elevator)
                    .toArray();
            for (int floor : new int[] {elevator - 1, elevator + 1}) {
                for (int a = 0; a < here.length && floor >= 0 && floor <= 3; a++) {
                    for (int b = a; b < here.length; b++) {
                        Facility after = carry(here[a], here[b], floor);
                        if (after.pairs.stream().allMatch(after::isSafe)) {
                            next.accept(after);
                        }
                    }
                }
            }
        }

        private Facility carry(int one, int other, int floor) {
            int[] to = IntStream.range(0, 2 * pairs.size())
                    .map(i -> i == one || i == other ? floor : floorOf(i))
                    .toArray();
            return new Facility(
                    floor,
                    IntStream.range(0, pairs.size())
                            .mapToObj(i -> new Pair(to[2 * i], to[2 * i + 1]))
                            .toList());
        }

        private int floorOf(int item) {
            return item % 2 == 0
                    ? pairs.get(item / 2).chip()
                    : pairs.get(item / 2).generator();
        }

        private boolean isSafe(Pair pair) {
            return pair.chip() == pair.generator()
                    || pairs.stream().noneMatch(other -> other.generator() == pair.chip());
        }

        private boolean isDone() {
            return pairs.stream().allMatch(new Pair(3, 3)::equals);
        }
    }

    @Override
    public List<Example> examples() {
        return List.of(Example.of("The first floor contains a tin generator and a tin-compatible microchip.\n")
                .part1(3)
                .part2(27));
    }
}
