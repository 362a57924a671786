package dev.tinsel.runner.run;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.PuzzleInput;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * One input to solve.
 *
 * @param parts those whose results are wanted
 * @param afterPart1 whether part 1 runs although only part 2 is wanted
 * @param shorterTimeouts see {@link Request.Solve}
 * @param judge holds an attempt's results against the answers that they should give
 */
public record Task(
        Plugin plugin,
        PuzzleInput input,
        Attempt.Kind kind,
        List<Integer> parts,
        boolean afterPart1,
        Map<String, String> options,
        Map<Integer, Long> shorterTimeouts,
        UnaryOperator<Attempt> judge) {}
