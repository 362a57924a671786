package dev.tinsel.runner.host;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.plugin.PluginException;
import org.jspecify.annotations.Nullable;

/** An {@link Answer} as a plain record. */
public record Outcome(Kind kind, String text) {
    /** The three things that a part can say. */
    public enum Kind {
        SOLVED,
        NO_SOLUTION,
        NO_SUCH_PART
    }

    private static final int LONGEST = 1 << 20;

    public static Outcome solved(String text) {
        return new Outcome(Kind.SOLVED, text);
    }

    static Outcome of(@Nullable Answer answer) {
        if (answer == null) {
            throw new PluginException("The part returned null. Return Answer.of(...), or Answer.noSolution().");
        }
        String text = answer.toString();
        if (text.length() > LONGEST) {
            throw new PluginException("The answer is longer than " + LONGEST + " characters.");
        }
        if (answer.text().isPresent()) {
            return solved(text);
        }
        return new Outcome(answer.equals(Answer.noSolution()) ? Kind.NO_SOLUTION : Kind.NO_SUCH_PART, text);
    }

    public boolean isSame(Outcome other) {
        return kind == other.kind && text.equals(other.text);
    }
}
