package dev.tinsel.api;

import dev.tinsel.api.view.View;
import java.util.List;
import java.util.Optional;

/**
 * One day's solution, and the service that a plugin registers. It needs a public constructor without arguments.
 *
 * <p>One instance parses many inputs, so keep what belongs to an input in its {@link Solver}.
 */
public interface Puzzle {
    /** Says which day this solves. It is called at every start, so it should return at once. */
    PuzzleInfo info();

    /**
     * Reads an input into the model that both parts work on.
     *
     * @throws BadInputException if this is no input of the puzzle
     */
    Solver parse(Input input);

    /** Returns the small inputs with known answers that {@code tinsel run --examples} checks. */
    default List<Example> examples() {
        return List.of();
    }

    /** Returns an input to run on while the user has none of their own, the same on every call. */
    default Optional<String> sample() {
        return Optional.empty();
    }

    /** Returns the way to play this puzzle in {@code tinsel play}. */
    default Optional<View> view() {
        return Optional.empty();
    }
}
