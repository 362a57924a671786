package dev.tinsel.runner.adopt.recipe;

import dev.tinsel.runner.support.base.NamePattern;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way into a day, which Tinsel chose or the settings name.
 *
 * @param launches one for the whole day, or one for each part, with null for a part that the day lacks
 * @param doubt why its answers are only guesses, or empty
 */
public record Choice(List<@Nullable Launch> launches, List<Trait> traits, String doubt) {
    /** What is known of an entry that the settings do not name. */
    public enum Trait {
        /** Tinsel chose it, so nobody has vouched for it. */
        CHOSEN,
        /** It is handed no input and reads none from standard input, so it can run where Tinsel knows of none. */
        FINDS_ITS_INPUT,
        /** The code of its parts names different files. */
        NAMES_TWO_FILES,
        /** It runs the whole day, and calls a method that is named as part 1 but none as part 2. */
        NAMES_ONLY_PART_1,
        /** It seems to need other code to run first, or to be handed something else than the input. */
        FLAWED,
        /** It reads standard input although it has the input from elsewhere. */
        MAY_PROMPT
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isWholeDay() {
        return launches.size() == 1;
    }

    /** Returns the launch of a part, or null if the day lacks it. */
    public @Nullable Launch launch(int part) {
        return launches.get(isWholeDay() ? 0 : part - 1);
    }

    /** Returns the launch of a part, or that of the other part if the day lacks it. */
    public Launch nearest(int part) {
        Launch own = launch(part);
        return own != null ? own : Objects.requireNonNull(launch(3 - part));
    }

    /** Writes the calls as the {@code solutions} setting would, such as <code>Day01#part{1|2}</code>. */
    public String notation() {
        return NamePattern.pair(nearest(1).notation(), nearest(2).notation());
    }

    public Choice only(@Nullable Launch launch) {
        return new Choice(Collections.singletonList(launch), traits, doubt);
    }

    /** Joins the entries of two programs, of which this one solves part 1. One call for both solves the whole day. */
    public Choice withPart2Of(Choice other) {
        List<@Nullable Launch> both =
                Stream.of(launch(1), other.launch(2)).distinct().toList();
        return new Choice(both, traits.stream().filter(other::has).toList(), doubt.isEmpty() ? other.doubt : doubt);
    }
}
