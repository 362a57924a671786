package dev.tinsel.runner.source.methods;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.Parts;
import org.jspecify.annotations.Nullable;

/** Solves part 2 as the day's author may have meant it, for when a new instance may not do. */
public interface SecondWay {
    /** The ways to solve part 2. Each has a number for {@link Doubt.Value#way()}. */
    enum Way {
        NEW_INSTANCE(1, "when called on its own"),
        ONE_OBJECT(2, "on one object after part 1"),
        OWN_MAIN(3, "when the day calls both parts itself");

        final int number;
        final String words;

        Way(int number, String words) {
            this.number = number;
            this.words = words;
        }
    }

    /** What part 2 came to in some way. */
    record Trial(Way way, Parts.Outcome outcome) {}

    /**
     * Why part 2 may give another answer than its author gets.
     *
     * @param cause a clause that names the field
     * @param remedy a sentence that says what to change
     */
    record Suspicion(String cause, String remedy) {}

    /** Says whether part 2, which has just run, is to be solved again. Returns null if not. */
    default @Nullable Suspicion suspicion(SharedState state) {
        return state.suspicion();
    }

    /** Solves both parts in fresh classes, which the first way cannot have spoiled. Returns null if there is no such way, and throws if it fails.
     *
     * @param first what the first way gave, or null if it failed
     */
    @Nullable
    Trial solve(Input input, Context context, @Nullable Answer first);

    static Parts.Outcome part2AfterPart1(Parts parts, Context context) {
        parts.ready(1, context).run();
        parts.ready(2, context).run();
        return parts.outcome(2);
    }
}
