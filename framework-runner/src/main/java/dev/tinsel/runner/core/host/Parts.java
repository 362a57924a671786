package dev.tinsel.runner.core.host;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Solver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a parsed input. Unlike a {@link Solver}, it can do work before and after a part is timed. */
public interface Parts {
    /**
     * What a part came to.
     *
     * @param doubt why the answer is only a guess
     * @param warning why it may be wrong although the part did give it
     */
    record Outcome(
            Answer answer, @Nullable Doubt doubt, @Nullable String warning) {
        public static Outcome of(Answer answer) {
            return new Outcome(answer, null, null);
        }

        public Outcome doubted(Doubt why) {
            return new Outcome(answer, why, warning);
        }

        /**
         * Makes it a guess, which offers the same values as before.
         *
         * @param output the last lines that the part printed
         */
        public Outcome guessed(String reason, List<String> output) {
            String text = answer.toString();
            return doubted(
                    new Doubt(reason, output, doubt != null ? doubt.values() : List.of(new Doubt.Value(text, text))));
        }
    }

    /** Does what is not timed, and returns the call of the part itself. */
    Runnable ready(int part, Context context);

    /** Says what the part that has just run came to. */
    Outcome outcome(int part);

    /**
     * Has it check, outside the parts' times, that the answers do not depend on how it calls the day. This is asked before
     * the first part, or never.
     */
    default void startChecking() {}

    /** Tells whether that check has had to solve a part once more. */
    default boolean hasSolvedTwice() {
        return false;
    }
}
