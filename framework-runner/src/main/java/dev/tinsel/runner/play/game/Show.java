package dev.tinsel.runner.play.game;

import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;

/** Draws the scene after some moves; or, for ticks of 0 or more, its world that much later. */
public record Show(PuzzleRef ref, GamePosition position, long ticks) implements Request<Picture> {
    @Override
    public String activity() {
        return "The view";
    }

    @Override
    public Picture serve(Worker worker) {
        return GameScenes.call(worker, ref, position, scenes -> scenes.draw(position.moves(), ticks));
    }
}
