package dev.tinsel.runner.host.methods;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;

/** A puzzle made of classes that are none. Only {@link Parts} can open it, since it needs more than an input. */
public interface AdaptedPuzzle extends Puzzle {
    Parts open(Input input, byte[] saved, Context first);

    @Override
    default Solver parse(Input input) {
        throw new UnsupportedOperationException("Use Parts.of");
    }
}
