package dev.tinsel.runner.core.request;

import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Worker;

/** Asks whether it is certain that part 1 leaves nothing behind for part 2. */
public record HasIndependentParts(PuzzleRef ref) implements Request<Boolean> {
    @Override
    public String activity() {
        return "Loading " + ref.className();
    }

    @Override
    public Boolean serve(Worker worker) {
        return worker.call(() -> worker.solution().hasIndependentParts());
    }
}
