package dev.tinsel.runner.host;

import dev.tinsel.runner.base.Letters;
import java.util.List;

/**
 * Why what a part gave is only a guess at its answer.
 *
 * @param output the last lines that it printed
 * @param values what the answer may be; none if no answer of this run may be tied to the input
 */
public record Doubt(String reason, List<String> output, List<Value> values) {
    /** A possible answer, and the line that it stands in. */
    public record Value(String text, String line) {}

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
}
