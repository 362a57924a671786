package dev.tinsel.runner.host.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.program.ProgramSolution;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A parsed input as the host meets it. Unlike a {@link Solver}, it can do work before and after a part is timed. */
public interface Parts {
    /** An answer, and why it is only a guess, if it is. */
    record Reading(Answer answer, @Nullable Doubt doubt) {}

    /** Parses an input, given also as it was saved, after {@link #prepare}. The context is that of the part that will be asked first. */
    static Parts of(Puzzle puzzle, Input input, byte[] saved, Context first) {
        if (puzzle instanceof AdaptedPuzzle solution) {
            return solution.open(input, saved, first);
        }
        Solver solver = puzzle.parse(input);
        if (solver == null) {
            throw new PluginException("parse() returned null, which the API never allows.");
        }
        return (part, context) -> part == 1 ? () -> solver.part1(context) : () -> solver.part2(context);
    }

    /** Does what must come before parsing, and is no part of it. */
    static void prepare(Puzzle puzzle, byte[] saved) {
        if (puzzle instanceof ProgramSolution staged) {
            staged.prepare(saved);
        }
    }

    /** Tells whether a puzzle finds its own input or prints its answers, and so needs a working directory laid out. */
    static boolean needsStage(Puzzle puzzle) {
        return puzzle instanceof ProgramSolution;
    }

    /** Does what is no part of solving, and returns the rest. */
    Supplier<Answer> ready(int part, Context context);

    /** Says what the part that has just run came to, given what it returned. */
    default Reading read(int part, Answer returned) {
        return new Reading(returned, null);
    }
}
