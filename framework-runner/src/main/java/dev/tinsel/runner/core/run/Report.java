package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run came to.
 *
 * @param notes what helps to read the results, such as why a part was not run
 * @param recorded what became of the known answers, if the run was to record any
 * @param inputsOptional whether a day may lack an input, as when running all
 * @param workers how many ran side by side
 */
public record Report(
        List<Attempt> attempts,
        List<Problem> problems,
        List<String> notes,
        @Nullable String recorded,
        boolean inputsOptional,
        int workers) {
    /** Makes that of a run with one worker. */
    public Report(
            List<Attempt> attempts,
            List<Problem> problems,
            List<String> notes,
            @Nullable String recorded,
            boolean inputsOptional) {
        this(attempts, problems, notes, recorded, inputsOptional, 1);
    }

    public int exitStatus() {
        int highest = 0;
        for (Attempt attempt : attempts) {
            Result worst = attempt.worst();
            highest = Math.max(highest, worst.status() == Status.NO_INPUT && inputsOptional ? 0 : worst.exitStatus());
        }
        for (Problem problem : problems) {
            highest = Math.max(highest, problem.exitStatus());
        }
        return highest;
    }
}
