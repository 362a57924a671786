package y2021;

import dev.tinsel.api.*;
import java.util.*;

/** The constructor reads the input, both parts fill a memo, and part 1 leaves a static field for part 2. */
class Day01 {
    record Crate(String name, int weight) {}

    static long heaviest;
    final List<Crate> crates;
    final Map<Integer, Long> memo = new HashMap<>();

    Day01(Input input) {
        crates = input.linesAs(Crate.class);
    }

    long stackings(int weight) {
        if (weight < 2) {
            return 1;
        }
        if (!memo.containsKey(weight)) {
            memo.put(weight, stackings(weight - 1) + stackings(weight - 2));
        }
        return memo.get(weight);
    }

    Object part1() {
        heaviest = crates.stream().mapToInt(Crate::weight).max().orElseThrow();
        return crates.stream().mapToLong(crate -> stackings(crate.weight())).sum();
    }

    Object part2() {
        return heaviest * stackings(crates.size());
    }
}
