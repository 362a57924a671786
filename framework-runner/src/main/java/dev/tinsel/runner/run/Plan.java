package dev.tinsel.runner.run;

import dev.tinsel.runner.host.Probe;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to run the selected plugins.
 *
 * @param expected what {@code --expect} says that the one part must answer, in place of the known answer
 * @param inputsOptional whether a day may lack an input, as when running all
 * @param probes what is observed in the days' own code
 * @param restsPart1 whether part 1 is left out on the inputs, where part 2 surely does not need it
 */
public record Plan(
        List<Integer> parts,
        Map<String, String> options,
        @Nullable String expected,
        Accept accept,
        Scope scope,
        boolean inputsOptional,
        List<Probe> probes,
        boolean restsPart1) {
    /** The probes that look for mistakes. */
    public static final List<Probe> CHECKS = List.of(Probe.OVERFLOW, Probe.ASSERT);

    /** Makes a plan that runs all its parts, and leaves their code as it is. */
    public Plan(
            List<Integer> parts,
            Map<String, String> options,
            @Nullable String expected,
            Accept accept,
            Scope scope,
            boolean inputsOptional) {
        this(parts, options, expected, accept, scope, inputsOptional, List.of(), false);
    }

    /** Which of the run's answers become known answers. */
    public enum Accept {
        NONE,
        NEW,
        ALL
    }

    /** What the plugins run on. */
    public enum Scope {
        INPUTS,
        EXAMPLES,
        /** A part runs on the inputs only if it has passed its examples. */
        EXAMPLES_FIRST
    }

    public static Plan of(List<Integer> parts) {
        return new Plan(parts, Map.of(), null, Accept.NONE, Scope.INPUTS, false);
    }
}
