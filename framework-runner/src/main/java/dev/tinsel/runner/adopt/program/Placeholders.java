package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.Stubs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The answers, such as 0 and -1, that an adopted part mostly gives because it is not written, or prints its real answer. */
final class Placeholders {
    private Placeholders() {}

    /**
     * Makes such an answer a guess.
     *
     * @param chosen whether Tinsel chose the method, so that nobody has vouched for a text that reads like a note
     * @param printed is asked only for such an answer; what the part printed is then the better guess, unless the note
     *     holds a value, as {@code Total: 42} does
     */
    static Parts.Outcome doubt(Parts.Outcome returned, int part, boolean chosen, Supplier<Printout> printed) {
        String text = returned.answer().toString();
        // A part that prints its answer may return its own number.
        boolean odd = chosen
                && returned.answer().text().isPresent()
                && (isNote(text)
                        || (text.equals(Integer.toString(part))
                                && !printed.get().values(part, false).isEmpty()));
        if (!Doubt.isPlaceholder(text) && !odd) {
            return returned;
        }
        Printout note = new Printout(List.of(text), 0, true);
        boolean holdsValue = text.contains(" ") && !note.values(part, false).isEmpty();
        Printout printout = holdsValue ? note : printed.get();
        Answer guess = printout.outcome(part, false).answer();
        List<Doubt.Value> values = new ArrayList<>(printout.values(part, false));
        values.add(new Doubt.Value(text, "returned " + text));
        String reason = "It returned " + text + ", as a part does that is not written or that prints its answer.";
        return Parts.Outcome.of(guess.text().isPresent() ? guess : returned.answer())
                .doubted(new Doubt(reason, printout.lastLines(), values));
    }

    /** No puzzle's answer has a space in it, unless it is a picture of several lines. */
    private static boolean isNote(String text) {
        return text.lines().count() <= 1 && (text.strip().contains(" ") || Stubs.isPlaceholder(text));
    }
}
