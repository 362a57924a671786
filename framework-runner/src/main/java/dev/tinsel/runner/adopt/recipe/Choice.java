package dev.tinsel.runner.adopt.recipe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entry that Tinsel chose for a day.
 *
 * @param launches as in {@link Recipe}; none if nothing could be chosen
 * @param doubt why its answers are only guesses, or empty
 * @param passedOver what else looked like an entry, each with why it is none
 */
public record Choice(List<@Nullable Launch> launches, List<Trait> traits, String doubt, List<String> passedOver) {
    /** Where an entry is looked for, in order. Each step may need more files to be compiled. */
    public enum Step {
        /** The day's parts, its {@code main}, or a method that all days share. */
        OWN,
        /** A class that serves many days. */
        CENTRAL,
        /** The day's methods that may be mere helpers. */
        HELPERS,
        TESTS,
        /** The methods that are least likely to solve the day, such as those of a class that is not named like it. */
        OTHER_HELPERS,
        /** Every method, in every way that it can be called. None is chosen unless an item asks for it with {@code like}. */
        ANY
    }

    /** What its code shows of an entry. */
    public enum Trait {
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

    /** Returns what {@code list} says of it. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        passedOver.forEach(reason -> notes.add("passed over: " + reason + "."));
        if (!doubt.isEmpty()) {
            notes.add("its answers are guesses. " + doubt);
        }
        return notes;
    }

    public Choice doubted(String why) {
        return new Choice(launches, traits, why, passedOver);
    }

    /** Joins the entries of two programs, of which this one solves part 1. One call for both solves the whole day. */
    public Choice withPart2Of(Choice other) {
        List<Trait> common = traits.stream().filter(other::has).toList();
        List<@Nullable Launch> both =
                Stream.of(launch(1), other.launch(2)).distinct().toList();
        return new Choice(both, common, doubt.isEmpty() ? other.doubt : doubt, other.passedOver);
    }

    /** Returns the launch of a part, or null if the day lacks it. */
    public @Nullable Launch launch(int part) {
        return launches.isEmpty() ? null : launches.get(Math.min(part, launches.size()) - 1);
    }

    public Choice only(@Nullable Launch launch) {
        return new Choice(Collections.singletonList(launch), traits, doubt, passedOver);
    }

    /** Returns the launch of a part, or that of the other part if the day lacks it. */
    public Launch nearest(int part) {
        Launch own = launch(part);
        return own != null ? own : Objects.requireNonNull(launch(3 - part));
    }
}
