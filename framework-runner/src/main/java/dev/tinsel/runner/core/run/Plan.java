package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to run the selected plugins.
 *
 * @param expected what {@code --expect} says that the one part must answer, in place of the known answer
 * @param inputsOptional whether a day may lack an input, as when running all
 * @param probes what is observed in the days' own code
 * @param earlier attempts of earlier rounds. Part 1 is left out where one shows that it gives its known answer for the
 *     very input, and part 2 surely does not need it.
 * @param jobs how many workers may solve days side by side
 */
public record Plan(
        List<Integer> parts,
        Map<String, String> options,
        @Nullable String expected,
        Accept accept,
        Scope scope,
        boolean inputsOptional,
        Probes probes,
        List<Attempt> earlier,
        int jobs) {

    /** Chooses what is observed in a day's own code. */
    @FunctionalInterface
    public interface Probes {
        Probes NONE = (day, settings) -> List.of();

        /** Returns those for a day, given the settings of the round that is running. */
        List<Probe> of(Day day, Settings settings);

        /** Returns these probes and another. */
        default Probes and(Probe another) {
            return (day, settings) -> Stream.concat(of(day, settings).stream(), Stream.of(another))
                    .toList();
        }
    }

    /** Makes a plan that runs all its parts, and leaves their code as it is. */
    public Plan(
            List<Integer> parts,
            Map<String, String> options,
            @Nullable String expected,
            Accept accept,
            Scope scope,
            boolean inputsOptional) {
        this(parts, options, expected, accept, scope, inputsOptional, Probes.NONE, List.of(), 1);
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

    /** Makes a plan for answers that may be sent. */
    public static Plan of(List<Integer> parts, Scope scope, Probes probes) {
        return new Plan(parts, Map.of(), null, Accept.NONE, scope, false, probes, List.of(), 1);
    }

    /** Returns this plan, with some attempts of earlier rounds. */
    public Plan after(List<Attempt> attempts) {
        return new Plan(parts, options, expected, accept, scope, inputsOptional, probes, attempts, jobs);
    }
}
