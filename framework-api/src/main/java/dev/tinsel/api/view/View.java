package dev.tinsel.api.view;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;

/** A way to play a puzzle. Undo, hints, replay and export all follow from its {@link Scene}s. */
@FunctionalInterface
public interface View {
    /**
     * Returns the scene before the first move of part 1 or 2.
     *
     * @throws BadInputException if this is no input of the puzzle
     */
    Scene open(Input input, int part);
}
