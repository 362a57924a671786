package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.ExampleHeads;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.Task;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides which input and options a {@link Choice} means. Games, traces and exports all ask here. Threads may share it. */
public final class ChoiceResolver {
    /**
     * The inputs of a puzzle.
     *
     * @param usual the one that {@code run} would use
     * @param isMissing whether that is yet to be saved
     */
    public record Offer(PuzzleInput usual, boolean isMissing, List<Task> examples) {
        /** Returns the example that a part uses for want of an input, unless the user chooses. */
        public Optional<Task> standIn(int part) {
            return examples.stream()
                    .filter(example -> isMissing)
                    .min(Comparator.comparing(example -> !example.parts().contains(part)));
        }
    }

    private final Round first;
    private final List<String> givenPaths;
    private final Map<String, String> options;

    /**
     * Takes what the command line says.
     *
     * @param first the command's own round, since {@code --input} may name a stream that can be read only once
     */
    public ChoiceResolver(Round first, List<String> givenPaths, Map<String, String> options) {
        this.first = first;
        this.givenPaths = givenPaths;
        this.options = options;
    }

    List<String> givenPaths() {
        return givenPaths;
    }

    Offer offer(Round round, Plugin plugin) {
        PuzzleInput usual = usual(round, plugin);
        return new Offer(usual, isMissing(usual), examples(round, plugin));
    }

    /** @throws InputException if the input cannot be had */
    Job resolve(Round round, Plugin plugin, Choice choice) {
        if (choice.own() != null) {
            return job(choice, ExampleHeads.takeOffAny(choice.own()));
        }
        if (choice.example() != null) {
            return job(
                    choice,
                    examples(round, plugin).stream()
                            .filter(example -> example.input().name().equals(choice.example()))
                            .findFirst()
                            .orElseThrow(() ->
                                    new InputException(choice.example() + " is gone. Choose another input.", true)));
        }
        PuzzleInput usual = usual(round, plugin);
        if (!isMissing(usual)) {
            return job(choice, usual);
        }
        return job(
                choice,
                new Offer(usual, true, examples(round, plugin))
                        .standIn(choice.part())
                        .orElseThrow(() -> new InputException(
                                "There is no input yet. Save it as " + usual.name() + ", or run: tinsel fetch "
                                        + plugin.day(),
                                true)));
    }

    private Job job(Choice choice, PuzzleInput input) {
        return new Job(
                choice.puzzle(),
                choice.part(),
                InputSnapshot.read(input),
                input.optionsWith(options),
                result -> result.movedDown(input.headLines()));
    }

    private Job job(Choice choice, Task example) {
        InputSnapshot input = InputSnapshot.read(example.input());
        return new Job(
                choice.puzzle(),
                choice.part(),
                input,
                example.options(),
                result -> example.parts().contains(choice.part())
                        ? example.judge().apply(input, result)
                        : result);
    }

    private List<Task> examples(Round round, Plugin plugin) {
        return round.examplesOf(
                plugin, new Plan(List.of(1, 2), options, null, Plan.Accept.NONE, Plan.Scope.INPUTS, false));
    }

    private PuzzleInput usual(Round round, Plugin plugin) {
        return (givenPaths.isEmpty() ? round : first).inputsOf(plugin).get(0);
    }

    /** An input that was named, or that exists but cannot be had, is not missing. Its error shows when it is used. */
    private boolean isMissing(PuzzleInput input) {
        try {
            input.content().get();
            return false;
        } catch (InputException e) {
            return e.isMissing() && givenPaths.isEmpty();
        } catch (PluginException sampleFailed) {
            return false;
        }
    }
}
