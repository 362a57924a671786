package dev.tinsel.runner.adopt.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How to run a day that knows nothing of Tinsel.
 *
 * @param dayClass the class that stands for the day, which an adapter may ask for
 * @param launches one for the whole day, or one for each part, with null for a part that the day lacks
 * @param project the workspace, as an absolute path
 * @param input where the day's input is kept, as an absolute path; null if it is built into the day
 * @param online whether the day may use the network
 * @param processes whether it may start other programs
 * @param folder where the day's own file lies, as an absolute path
 * @param choice null if the settings name the entry
 * @param reading where its answers stand in what it prints
 */
public record Recipe(
        String title,
        String dayClass,
        List<@Nullable Launch> launches,
        String project,
        @Nullable String input,
        boolean online,
        boolean processes,
        String folder,
        @Nullable Choice choice,
        Reading reading) {
    /** Stands in for an input that is built into its day, so that the day's answers can be recorded. */
    public static final String BUILT_IN = "built in";

    public boolean isWholeDay() {
        return launches.size() == 1;
    }

    /** Returns null if the day lacks the part. */
    public @Nullable Launch launch(int part) {
        return launches.get(isWholeDay() ? 0 : part - 1);
    }

    /** Returns the launch of a part, or that of the other part if the day lacks it. */
    public Launch nearest(int part) {
        Launch own = launch(part);
        return own != null ? own : Objects.requireNonNull(launch(3 - part));
    }

    /** Returns the same day, with its input in another file. */
    public Recipe withInput(String path) {
        return new Recipe(title, dayClass, launches, project, path, online, processes, folder, choice, reading);
    }

    /** Returns the same day, entered by one call for the whole of it. */
    public Recipe through(Call wholeDay) {
        Launch launch = new Launch(nearest(1).place(), wholeDay);
        return new Recipe(
                title, dayClass, List.of(launch), project, input, online, processes, folder, choice, Reading.USUAL);
    }

    public boolean has(Choice.Trait trait) {
        return choice != null && choice.has(trait);
    }

    /** Tells whether some content only stands in for a file that the day opens, and that the settings do not name. */
    public boolean isStandIn(byte[] content) {
        return has(Choice.Trait.FINDS_ITS_INPUT) && input != null && Arrays.equals(content, BUILT_IN.getBytes(UTF_8));
    }

    /** Writes the calls as the {@code solutions} setting would, such as <code>Day01#part{1|2}</code>. */
    public String notation() {
        return NamePattern.pair(nearest(1).notation(), nearest(2).notation());
    }
}
