package dev.tinsel.runner.play.game;

import dev.tinsel.api.Context;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;
import java.util.List;
import java.util.Map;

/** Asks for a best way on from a position, which is the only element of the reply if there is one. */
public record BestWay(PuzzleRef ref, GamePosition position, Map<String, String> options)
        implements Request<List<int[]>> {
    @Override
    public String activity() {
        return "Finding the best way";
    }

    @Override
    public List<int[]> serve(Worker worker) {
        Context context = Context.of(options, worker::isCancelled);
        return GameScenes.call(worker, ref, position, scenes -> scenes.bestWay(position.moves(), context));
    }
}
