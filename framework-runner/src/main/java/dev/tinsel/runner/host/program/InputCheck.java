package dev.tinsel.runner.host.program;

import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.host.methods.Parts;
import java.nio.file.Path;
import java.util.List;

/** Lets a program's answer count for an input only if the program was seen to read that input. */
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
            Surroundings surroundings,
            Printout printed) {
        boolean own = surroundings.files().holdsOwnInput();
        if (recipe.inputFile().isEmpty()) {
            return own ? outcome : refuse("Its input is built in.");
        }
        String input = String.valueOf(Path.of(recipe.inputFile()).getFileName());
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
        if (!surroundings.isObserved()) {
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

    /** @param confirmable whether the user or a known answer may still say that the answer is right for the input */
    private static Parts.Outcome guess(Parts.Outcome outcome, String reason, Printout printed, boolean confirmable) {
        Doubt earlier = outcome.doubt();
        String text = outcome.answer().toString();
        List<Doubt.Value> values = earlier != null ? earlier.values() : List.of(new Doubt.Value(text, text));
        return outcome.doubted(new Doubt(reason, printed.lastLines(), confirmable ? values : List.of()));
    }

    private static Parts.Outcome refuse(String why) {
        throw new PluginException(Failure.of(
                Failure.Kind.BAD_INPUT, "The day reads its own input, and did not read this one in its place. " + why));
    }
}
