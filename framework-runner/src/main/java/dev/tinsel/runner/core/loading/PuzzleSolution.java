package dev.tinsel.runner.core.loading;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Solution;
import java.util.Optional;

/** A {@link Puzzle}, as the host calls it. */
public final class PuzzleSolution implements Solution {
    private final Puzzle puzzle;

    public PuzzleSolution(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    @Override
    public PuzzleInfo info() {
        return ReturnChecks.from("info()", puzzle.info());
    }

    @Override
    public Optional<Puzzle> puzzle() {
        return Optional.of(puzzle);
    }

    @Override
    public Parts open(Input input, Context first) {
        Solver solver = ReturnChecks.from("parse()", puzzle.parse(input));
        return new Parts() {
            private Answer answer = Answer.noSuchPart();

            @Override
            public Runnable ready(int part, Context context) {
                return () -> answer = part == 1 ? solver.part1(context) : solver.part2(context);
            }

            @Override
            public Outcome outcome(int part) {
                return Outcome.of(answer);
            }
        };
    }
}
