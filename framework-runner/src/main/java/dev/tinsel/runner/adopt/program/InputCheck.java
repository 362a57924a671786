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

/**
 * Lets a program's answer count for an input only if the program was seen to read that input, and saw its files as they are.
 *
 * @param output the last lines that it printed
 */
record InputCheck(Recipe recipe, ProgramEnvironment environment, List<String> output) {
    /**
     * Returns the outcome as it is, or as a guess.
     *
     * @throws PluginException if the input is not the day's own, and the day has passed it over
     */
    Parts.Outcome apply(Parts.Outcome given, ReadLog.Finding finding) {
        ProgramFiles files = environment.files();
        Parts.Outcome outcome = files.untrueView()
                .map(reason -> given.guessed(reason + " So java may give another answer.", output))
                .orElse(given);
        if (environment.hasNoInput()) {
            environment.requireOwnFile();
            return doubtOfOwnFile(files.dataFiles())
                    .map(reason -> outcome.guessed(reason + " Name its input in the inputs setting.", output))
                    .orElse(outcome);
        }
        boolean own = files.holdsOwnInput();
        String inputFile = recipe.input();
        if (inputFile == null) {
            return own ? outcome : refuse("Its input is built in.");
        }
        String other = finding.otherFile();
        if (finding.inputWasRead()) {
            return other.isEmpty()
                    ? outcome
                    : outcome.guessed("It also opened " + other + ", so its answer may be for that file.", output);
        }
        if (!environment.isObserved()) {
            String reason =
                    "Tinsel cannot see which files a day opens with --in-process, or on a JDK that it does not know.";
            return own ? outcome.guessed(reason, output) : unconfirmable(outcome, reason);
        }
        Path input = Path.of(inputFile).getFileName();
        String seen =
                other.isEmpty() ? "It was not seen to read " + input : "It opened " + other + " in place of " + input;
        String remedy = " Have it read that file, or correct the inputs setting.";
        return own
                ? unconfirmable(outcome, seen + ", so its answer may be for another input." + remedy)
                : refuse(seen + "." + remedy);
    }

    /** Where the settings name no input, the one file that the day opens is taken for it. */
    private Optional<String> doubtOfOwnFile(List<String> opened) {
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

    /** Makes a guess of which neither the user nor a known answer may say that it is right for the input. */
    private Parts.Outcome unconfirmable(Parts.Outcome outcome, String reason) {
        return outcome.doubted(new Doubt(reason, output, List.of()));
    }

    private static Parts.Outcome refuse(String why) {
        throw new PluginException(Failure.of(
                Failure.Kind.BAD_INPUT, "The day reads its own input, and did not read this one in its place. " + why));
    }
}
