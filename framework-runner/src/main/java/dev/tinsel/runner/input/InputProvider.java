package dev.tinsel.runner.input;

import dev.tinsel.runner.base.Day;
import java.util.List;
import java.util.function.Supplier;

/** One place to look for inputs. Providers are asked in turn, and the first that has any wins. */
@FunctionalInterface
public interface InputProvider {
    /** Returns the inputs for a day, perhaps none; the supplier has the plugin make its sample, if it has one. */
    List<PuzzleInput> find(Day day, Supplier<List<byte[]>> sample);
}
