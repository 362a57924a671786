package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * One input to solve.
 *
 * @param parts those whose results are wanted
 * @param part1 what becomes of part 1 if only part 2 is wanted
 * @param shorterTimeouts see {@link Solve}
 * @param judge holds a part's result, on the input as it was read, against the answer that it should give
 */
public record Task(
        Plugin plugin,
        PuzzleInput input,
        Attempt.Kind kind,
        List<Integer> parts,
        Part1 part1,
        Map<String, String> options,
        Map<Integer, Long> shorterTimeouts,
        BiFunction<InputSnapshot, Result, Result> judge) {
    /** Part 2 may need what part 1 sets up. */
    public enum Part1 {
        /** It runs only if it is among the parts. */
        AS_WANTED,
        /** It runs first, and its result is not shown. */
        UNSHOWN,
        /** It does not run, and the host has found that it cannot matter. */
        NEEDLESS
    }

    Task withPart1Needless() {
        return new Task(plugin, input, kind, parts, Part1.NEEDLESS, options, shorterTimeouts, judge);
    }
}
