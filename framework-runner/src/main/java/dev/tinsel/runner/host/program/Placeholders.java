package dev.tinsel.runner.host.program;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.methods.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The answers 0 and -1, which an adopted part mostly gives because it is not written, or prints its real answer. */
final class Placeholders {
    private Placeholders() {}

    /**
     * Makes such an answer a guess.
     *
     * @param printed is asked only for such an answer; what the part printed is then the better guess
     */
    static Parts.Outcome doubt(Parts.Outcome returned, int part, Supplier<Printout> printed) {
        String text = returned.answer().toString();
        if (!Doubt.isPlaceholder(text)) {
            return returned;
        }
        Printout printout = printed.get();
        Answer guess = printout.outcome(part, false).answer();
        List<Doubt.Value> values = new ArrayList<>(printout.values(part, false));
        values.add(new Doubt.Value(text, "returned " + text));
        String reason = "It returned " + text + ", as a part does that is not written or that prints its answer.";
        return Parts.Outcome.of(guess.text().isPresent() ? guess : returned.answer())
                .doubted(new Doubt(reason, printout.lastLines(), values));
    }
}
