package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.input.PuzzleInput;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One input to solve.
 *
 * @param parts those whose results are wanted
 * @param firmParts of an example, those whose answers it gives, and not as a guess
 * @param afterPart1 whether part 1 runs first although it is not wanted, since part 2 may need what it sets up
 * @param shorterTimeouts see {@link Solve}
 * @param judge holds a part's result against the answer that the input itself gives, as only an example does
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
        UnaryOperator<Result> judge) {

    /** Returns a part's result, judged, and with any fault placed in the input's file. */
    public Result judged(Result result) {
        return judge.apply(result.movedDown(input.headLines()));
    }

    /** Returns this task for one part, which runs alone. */
    public Task only(int part) {
        return new Task(plugin, input, kind, List.of(part), firmParts, false, options, shorterTimeouts, judge);
    }
}
