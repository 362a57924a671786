package dev.tinsel.runner.core.host;

import dev.tinsel.runner.support.base.Letters;
import java.util.List;

/**
 * Why what a part gave is only a guess at its answer.
 *
 * @param output the last lines that it printed
 * @param values what the answer may be; none if no answer of this run may be tied to the input
 */
public record Doubt(String reason, List<String> output, List<Value> values) {
    /**
     * A possible answer.
     *
     * @param line the line that it stands in, or how it came about
     * @param way if the part was run in several ways, the number of the one that gave it, which means the same for every
     *     input; and else {@link #NO_WAY}
     */
    public record Value(String text, String line, int way) {
        public static final int NO_WAY = 0;

        public Value {
            text = Letters.trimmed(text);
        }

        public Value(String text, String line) {
            this(text, line, NO_WAY);
        }
    }

    /** Tells whether a text is one of the two numbers that people write in place of an answer. */
    public static boolean isPlaceholder(String text) {
        return text.equals("0") || text.equals("-1");
    }

    /** Tells whether the part gave some answer, among others. */
    public boolean offers(String answer) {
        for (Value value : values) {
            if (Letters.same(value.text(), answer)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether the part was run in several ways, and each value says which of them gave it. */
    public boolean isBetweenWays() {
        return !values.isEmpty() && values.stream().allMatch(value -> value.way() != Value.NO_WAY);
    }
}
