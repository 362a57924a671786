package dev.tinsel.runner.solve;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to run the selected plugins.
 *
 * @param expected what {@code --expect} says that the one part must answer, in place of the known answer
 * @param inputsOptional whether a day may lack an input, as when running all
 */
public record Plan(
        List<Integer> parts,
        Map<String, String> options,
        @Nullable String expected,
        Accept accept,
        boolean inputsOptional) {

    /** Which of the run's answers become known answers. */
    public enum Accept {
        NONE,
        NEW,
        ALL
    }

    public static Plan of(List<Integer> parts) {
        return new Plan(parts, Map.of(), null, Accept.NONE, false);
    }
}
