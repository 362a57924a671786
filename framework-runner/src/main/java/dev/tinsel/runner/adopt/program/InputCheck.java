package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.adopt.recipe.Choice;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputTemplate;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Lets a program's answer count for an input only if the program was seen to read that input, and saw its files as they are. */
final class InputCheck {
    private InputCheck() {}

    /**
     * Returns the outcome as it is, or as a guess.
     *
     * @throws PluginException if the input is not the day's own, and the day has passed it over
     */
    static Parts.Outcome apply(
            Parts.Outcome outcome,
            ReadLog.Finding finding,
            Recipe recipe,
            ProgramEnvironment environment,
            Printout printed) {
        Parts.Outcome seenTruly = environment
                .files()
                .untrueView()
                .map(reason -> outcome.guessed(reason + " So java may give another answer.", printed.lastLines()))
                .orElse(outcome);
        return ofInput(seenTruly, finding, recipe, environment, printed);
    }

    private static Parts.Outcome ofInput(
            Parts.Outcome outcome,
            ReadLog.Finding finding,
            Recipe recipe,
            ProgramEnvironment environment,
            Printout printed) {
        if (environment.hasNoInput()) {
            environment.requireOwnFile();
            return doubtOfOwnFile(environment.files().dataFiles(), recipe)
                    .map(reason -> guess(outcome, reason + " Name its input in the inputs setting.", printed, true))
                    .orElse(outcome);
        }
        boolean own = environment.files().holdsOwnInput();
        String inputFile = recipe.input();
        if (inputFile == null) {
            return own ? outcome : refuse("Its input is built in.");
        }
        String input = String.valueOf(Path.of(inputFile).getFileName());
        String other = finding.otherFile();
        if (finding.inputWasRead()) {
            return other.isEmpty()
                    ? outcome
                    : guess(
                            outcome,
                            "It also opened " + other + ", so its answer may be for that file.",
                            printed,
                            true);
        }
        if (!environment.isObserved()) {
            String reason =
                    "Tinsel cannot see which files a day opens with --in-process, or on a JDK that it does not know.";
            return guess(outcome, reason, printed, own);
        }
        String seen =
                other.isEmpty() ? "It was not seen to read " + input : "It opened " + other + " in place of " + input;
        String remedy = " Have it read that file, or correct the inputs setting.";
        return own
                ? guess(outcome, seen + ", so its answer may be for another input." + remedy, printed, false)
                : refuse(seen + "." + remedy);
    }

    /** Where the settings name no input, the one file that the day opens is taken for it. */
    private static Optional<String> doubtOfOwnFile(List<String> opened, Recipe recipe) {
        if (opened.isEmpty()) {
            return Optional.of("It opened no file, so nothing shows which input its answer is for.");
        } else if (opened.size() > 1) {
            return Optional.of("It opened " + String.join(" and ", opened) + ", and either may be a sample.");
        } else if (recipe.choice().has(Choice.Trait.NAMES_TWO_FILES)) {
            return Optional.of("Its parts name different files, and either may be a sample.");
        }
        return Optional.of("It opened " + opened.get(0) + ", which is named like a sample.")
                .filter(reason -> InputTemplate.isSample(opened.get(0)));
    }

    /** @param confirmable whether the user or a known answer may still say that the answer is right for the input */
    private static Parts.Outcome guess(Parts.Outcome outcome, String reason, Printout printed, boolean confirmable) {
        return confirmable
                ? outcome.guessed(reason, printed.lastLines())
                : outcome.doubted(new Doubt(reason, printed.lastLines(), List.of()));
    }

    private static Parts.Outcome refuse(String why) {
        throw new PluginException(Failure.of(
                Failure.Kind.BAD_INPUT, "The day reads its own input, and did not read this one in its place. " + why));
    }
}
