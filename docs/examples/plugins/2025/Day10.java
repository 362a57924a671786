import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import dev.tinsel.api.tools.Memo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * A memo that recurses, in place of an integer program. Press once each button that is pressed an odd number of times:
 * what each counter then lacks must be even. All other presses come in twos, so half of them make up half of that,
 * which is the same problem again.
 */
class Day10 {
    private final List<Machine> machines;

    Day10(Input manual) {
        machines = manual.lines().stream().map(Machine::new).toList();
    }

    long part1() {
        return machines.stream().mapToLong(Machine::pressesForLights).sum();
    }

    long part2() {
        return machines.stream().mapToLong(Machine::pressesForJoltages).sum();
    }

    /** Some buttons, each pressed once, and what that adds to each counter. */
    record Combination(int presses, int[] added) {}

    static class Machine {
        private final Span lights;
        private final Span joltages;
        private final Map<String, List<Combination>> byLights;
        private final Memo<List<Integer>, OptionalLong> fewest = new Memo<>(this::fewestPresses);

        Machine(Span line) {
            List<Span> parts = line.match("\\[([.#]+)] ([(),\\d ]+) \\{([\\d,]+)}\\s*");
            lights = parts.get(0);
            joltages = parts.get(2);
            int size = lights.text().length();
            List<Combination> all = new ArrayList<>(List.of(new Combination(0, new int[size])));
            for (Span button : parts.get(1).words()) {
                int[] counters = button.ints();
                if (Arrays.stream(counters).anyMatch(counter -> counter >= size)) {
                    throw button.error("This button is wired to a light that the machine lacks.");
                }
                for (Combination without : List.copyOf(all)) {
                    int[] added = without.added().clone();
                    for (int counter : counters) {
                        added[counter]++;
                    }
                    all.add(new Combination(without.presses() + 1, added));
                }
            }
            byLights = all.stream().collect(Collectors.groupingBy(combination -> lightsAfter(combination.added())));
        }

        long pressesForLights() {
            return byLights.getOrDefault(lights.text(), List.of()).stream()
                    .mapToInt(Combination::presses)
                    .min()
                    .orElseThrow(() -> lights.error("No presses give these lights."));
        }

        long pressesForJoltages() {
            return fewest.get(Arrays.stream(joltages.ints()).boxed().toList())
                    .orElseThrow(() -> joltages.error("No presses give these joltages."));
        }

        private OptionalLong fewestPresses(List<Integer> key) {
            int[] targets = key.stream().mapToInt(target -> target).toArray();
            if (Arrays.stream(targets).allMatch(target -> target == 0)) {
                return OptionalLong.of(0);
            }
            LongStream.Builder totals = LongStream.builder();
            for (Combination once : byLights.getOrDefault(lightsAfter(targets), List.of())) {
                List<Integer> half = new ArrayList<>();
                for (int i = 0; i < targets.length; i++) {
                    half.add((targets[i] - once.added()[i]) / 2);
                }
                if (Collections.min(half) >= 0) {
                    fewest.get(half).ifPresent(presses -> totals.add(once.presses() + 2 * presses));
                }
            }
            return totals.build().min();
        }

        /** A light is on if its counter is odd. */
        private static String lightsAfter(int[] counters) {
            StringBuilder lights = new StringBuilder();
            for (int counter : counters) {
                lights.append(counter % 2 == 1 ? '#' : '.');
            }
            return lights.toString();
        }
    }
}
