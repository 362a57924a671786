package dev.tinsel.runner.core.host;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Input;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks what plugins return. Nothing else keeps them from returning null. */
public final class ReturnChecks {
    private static final int LONGEST_ANSWER = 1 << 20;
    private static final int MOST_WARNINGS = 20;

    private ReturnChecks() {}

    /** Returns a part's answer without the space around it. */
    public static Answer answer(@Nullable Answer answer) {
        if (answer == null) {
            throw new PluginException("The part returned null. Return Answer.of(...), or Answer.noSolution().");
        }
        if (answer.toString().length() > LONGEST_ANSWER) {
            throw new PluginException("The answer is longer than " + LONGEST_ANSWER + " characters.");
        }
        return answer.text().isPresent() ? Answer.of(Letters.trimmed(answer.toString())) : answer;
    }

    public static <T> T from(String method, @Nullable T value) {
        if (value == null) {
            throw new PluginException(method + " returned null, which the API never allows.");
        }
        return value;
    }

    /** Returns the first of the warnings that a parser has left on its input. */
    public static List<String> warnings(Input input) {
        List<String> warnings = new ArrayList<>();
        for (String warning : input.warnings()) {
            if (warnings.size() < MOST_WARNINGS) {
                warnings.add(Failure.shorten(warning));
            }
        }
        return warnings;
    }
}
