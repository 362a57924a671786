package dev.tinsel.runner.core.input;

import dev.tinsel.runner.core.catalog.Plugin;
import java.util.List;

/**
 * One place to look for inputs. The Dagger graph binds each under a rank. They are asked from the lowest rank up, and the
 * first that has any wins.
 */
@FunctionalInterface
public interface InputProvider {
    /** The rank of what the command line names. */
    int GIVEN = 10;

    /** The rank of the user's own inputs. */
    int WORKSPACE = 20;

    /** The rank of a plugin's made-up input. */
    int SAMPLE = 30;

    /**
     * Returns the inputs for a plugin, perhaps none.
     *
     * @throws InputException if there should be one here, and no later provider is to be asked
     */
    List<PuzzleInput> find(Plugin plugin);
}
