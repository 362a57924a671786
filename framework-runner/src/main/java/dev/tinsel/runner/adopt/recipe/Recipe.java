package dev.tinsel.runner.adopt.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How to run a day that knows nothing of Tinsel.
 *
 * @param dayClass the class that stands for the day, which an adapter may ask for
 * @param project the workspace, as an absolute path
 * @param input where the day's input is kept, as an absolute path; null if it is built into the day
 * @param online whether the day may use the network
 * @param processes whether it may start other programs
 * @param folder where the day's own file lies, as an absolute path
 * @param reading where its answers stand in what it prints
 */
public record Recipe(
        String title,
        String dayClass,
        Choice choice,
        String project,
        @Nullable String input,
        boolean online,
        boolean processes,
        String folder,
        Reading reading) {
    /** Stands in for an input that is built into its day, so that the day's answers can be recorded. */
    public static final String BUILT_IN = "built in";

    public boolean isChosen() {
        return choice.has(Choice.Trait.CHOSEN);
    }

    /** Returns the same day, with its input in another file. */
    public Recipe withInput(String path) {
        return new Recipe(title, dayClass, choice, project, path, online, processes, folder, reading);
    }

    /** Returns the same day, entered by one method for the whole of it. */
    public Recipe through(String method) {
        Launch part = choice.nearest(1);
        Choice whole = choice.only(new Launch(part.place(), part.call().to(method)));
        return new Recipe(title, dayClass, whole, project, input, online, processes, folder, Reading.USUAL);
    }

    /** Tells whether some content only stands in for a file that the day opens, and that the settings do not name. */
    public boolean isStandIn(byte[] content) {
        return choice.has(Choice.Trait.FINDS_ITS_INPUT)
                && input != null
                && Arrays.equals(content, BUILT_IN.getBytes(UTF_8));
    }
}
