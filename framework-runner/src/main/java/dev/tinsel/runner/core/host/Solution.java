package dev.tinsel.runner.core.host;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import java.util.List;
import java.util.Optional;

/** A day's code as the host calls it, be that a {@link Puzzle} or something that a feature adapts. */
public interface Solution {
    PuzzleInfo info();

    /** Gets ready for an input, given as it was saved. This is not timed. */
    default void prepare(byte[] saved) {}

    /**
     * Parses an input, after {@link #prepare}.
     *
     * @param first the context of the part that will be asked first
     */
    Parts open(Input input, Context first);

    /** Returns the files that the day has taken for its input, if it was given only a stand-in. */
    default List<Event.FileRead> filesFound() {
        return List.of();
    }

    /** Returns the puzzle if it is one. Only a puzzle has a sample, examples of its own or a view. */
    default Optional<Puzzle> puzzle() {
        return Optional.empty();
    }

    /** Tells whether it is certain that part 1 leaves nothing behind for part 2. */
    default boolean hasIndependentParts() {
        return false;
    }
}
