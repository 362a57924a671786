package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.ExampleHeads;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.Task;
import dev.tinsel.runner.play.game.HasView;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Decides which input and options a {@link Choice} means. Games, traces and exports all ask here. Threads may share it. */
public final class ChoiceResolver {
    /**
     * What there is to choose from for a puzzle. Inputs go by their names.
     *
     * @param input the one that {@code run} would use
     * @param standIns while that is missing, the example that each part gets in its place
     */
    public record Offer(
            String title,
            boolean view,
            String input,
            boolean isMissing,
            List<String> examples,
            List<String> standIns) {}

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
        boolean isMissing = isMissing(usual);
        List<Task> examples = examples(round, plugin);
        Stream<Task> standIns =
                isMissing ? Stream.of(1, 2).flatMap(part -> standIn(examples, part).stream()) : Stream.empty();
        boolean hasView = round.ask(new HasView(plugin.ref()));
        return new Offer(plugin.title(), hasView, usual.name(), isMissing, names(examples.stream()), names(standIns));
    }

    /** @throws InputException if the input cannot be had */
    Job resolve(Round round, Plugin plugin, Choice choice) {
        if (choice.own() != null) {
            return job(choice, ExampleHeads.takeOffAny(choice.own()));
        }
        if (choice.example() != null) {
            String gone = choice.example() + " is gone. Choose another input.";
            Task example = examples(round, plugin).stream()
                    .filter(task -> task.input().name().equals(choice.example()))
                    .findFirst()
                    .orElseThrow(() -> new InputException(gone, true));
            return job(choice, example);
        }
        PuzzleInput usual = usual(round, plugin);
        if (!isMissing(usual)) {
            return job(choice, usual);
        }
        String none = "There is no input yet. Save it as " + usual.name() + ", or run: tinsel fetch " + plugin.day();
        Optional<Task> example = standIn(examples(round, plugin), choice.part());
        return job(choice, example.orElseThrow(() -> new InputException(none, true)));
    }

    /** Returns the first example that is meant for a part, or else the first of all. */
    private static Optional<Task> standIn(List<Task> examples, int part) {
        return examples.stream()
                .min(Comparator.comparing(example -> !example.parts().contains(part)));
    }

    private static List<String> names(Stream<Task> examples) {
        return examples.map(example -> example.input().name()).toList();
    }

    private Job job(Choice choice, PuzzleInput input) {
        UnaryOperator<Result> judge = result -> result.movedDown(input.headLines());
        return new Job(choice.puzzle(), choice.part(), InputSnapshot.read(input), input.optionsWith(options), judge);
    }

    private Job job(Choice choice, Task example) {
        InputSnapshot input = InputSnapshot.read(example.input());
        UnaryOperator<Result> judge =
                result -> example.parts().contains(choice.part()) ? example.judged(result) : result;
        return new Job(choice.puzzle(), choice.part(), input, example.options(), judge);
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
            InputSnapshot.read(input);
            return false;
        } catch (InputException e) {
            return e.isMissing() && givenPaths.isEmpty();
        } catch (PluginException sampleFailed) {
            return false;
        }
    }
}
