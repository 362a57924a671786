package dev.tinsel.runner.host.local;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.host.PluginException;
import org.jspecify.annotations.Nullable;

/** Checks what plugins return. Nothing else keeps them from returning null. */
final class ReturnChecks {
    private static final int LONGEST_ANSWER = 1 << 20;

    private ReturnChecks() {}

    static Answer answer(@Nullable Answer answer) {
        if (answer == null) {
            throw new PluginException("The part returned null. Return Answer.of(...), or Answer.noSolution().");
        }
        if (answer.toString().length() > LONGEST_ANSWER) {
            throw new PluginException("The answer is longer than " + LONGEST_ANSWER + " characters.");
        }
        return answer;
    }

    static <T> T from(String method, @Nullable T value) {
        if (value == null) {
            throw new PluginException(method + " returned null, which the API never allows.");
        }
        return value;
    }
}
