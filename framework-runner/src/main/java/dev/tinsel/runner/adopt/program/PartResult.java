package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.ReturnValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the method of one part came to, and the lines that it printed. */
record PartResult(Parts.Outcome outcome, Printout printed) {
    /** @param chosen whether Tinsel chose the method. A type of the project's own that it returns is then read as if printed. */
    static PartResult of(EntryPoint entry, int part, boolean chosen, @Nullable Object returned, Transcript transcript) {
        boolean wrapped = chosen && returned != null && !ReturnValues.mayAnswer(returned.getClass());
        Printout printed = transcript.printout(wrapped ? ReturnValues.lines(returned) : List.of());
        if (entry.prints() || wrapped) {
            return new PartResult(printed.outcome(part, false), printed);
        }
        Parts.Outcome outcome = ReturnValues.outcome(entry, returned, Answer.noSuchPart());
        return new PartResult(Placeholders.doubt(outcome, part, chosen, () -> printed), printed);
    }
}
