package dev.tinsel.runner.run;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.input.PuzzleInput;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * One input to solve.
 *
 * @param hashed whether the attempt needs the input's hash, which is slow to make on a cold JVM
 * @param judge holds an attempt's results against the answers that they should give
 */
public record Task(
        Plugin plugin,
        PuzzleInput input,
        Attempt.Kind kind,
        List<Integer> parts,
        Map<String, String> options,
        boolean hashed,
        UnaryOperator<Attempt> judge) {}
