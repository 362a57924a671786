package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * One input to solve.
 *
 * @param parts those whose results are wanted
 * @param firmParts of an example, those whose answers it gives, and not as a guess
 * @param afterPart1 whether part 1 runs first although it is not wanted, since part 2 may need what it sets up
 * @param shorterTimeouts see {@link Solve}
 * @param judge holds a part's result, on the input as it was read, against the answer that it should give
 */
public record Task(
        Plugin plugin,
        PuzzleInput input,
        Attempt.Kind kind,
        List<Integer> parts,
        Set<Integer> firmParts,
        boolean afterPart1,
        Map<String, String> options,
        Map<Integer, Long> shorterTimeouts,
        BiFunction<InputSnapshot, Result, Result> judge) {

    Task withoutPart1() {
        return new Task(plugin, input, kind, List.of(2), firmParts, false, options, shorterTimeouts, judge);
    }
}
