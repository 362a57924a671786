package dev.tinsel.runner.play.game;

import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Worker;

/** Asks whether a puzzle can be played. */
public record HasView(PuzzleRef ref) implements Request<Boolean> {
    @Override
    public String activity() {
        return "The view";
    }

    @Override
    public Boolean serve(Worker worker) {
        return worker.call(() -> worker.solution()
                .puzzle()
                .filter(puzzle -> ReturnChecks.from("view()", puzzle.view()).isPresent())
                .isPresent());
    }
}
