package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.host.PluginException;
import java.util.function.Supplier;

/** A parsed input as the host meets it: unlike a {@link Solver}, it can get ready for a part before the clock starts. */
public interface Parts {
    /** Parses an input. The context is that of the part that will be asked first. */
    static Parts of(Puzzle puzzle, Input input, Context first) {
        if (puzzle instanceof PlainSolution plain) {
            return plain.open(input, first);
        }
        Solver solver = puzzle.parse(input);
        if (solver == null) {
            throw new PluginException("parse() returned null, which the API never allows.");
        }
        return (part, context) -> part == 1 ? () -> solver.part1(context) : () -> solver.part2(context);
    }

    /** Does what is no part of solving, and returns the rest. */
    Supplier<Answer> ready(int part, Context context);
}
