package dev.tinsel.runner.host.methods;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.Solver;

/** Adapts plain classes to {@link Puzzle}. They need more than an input, so they are called through {@link Parts}. */
public interface AdaptedPuzzle extends Puzzle {
    /** Gets ready for an input, given as it was saved. */
    default void prepare(byte[] saved) {}

    /** Makes the first instance, which counts as parsing. */
    Parts open(Input input, Context first);

    @Override
    default Solver parse(Input input) {
        throw new UnsupportedOperationException("Use Parts.of");
    }
}
