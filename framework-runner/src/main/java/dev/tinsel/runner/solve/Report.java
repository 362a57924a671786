package dev.tinsel.runner.solve;

import java.util.List;

/**
 * What a run came to.
 *
 * @param inputsOptional whether a day may lack an input, as when running all
 */
public record Report(List<Attempt> attempts, List<Problem> problems, boolean inputsOptional) {
    public int exitStatus() {
        int highest = 0;
        for (Attempt attempt : attempts) {
            Status status = attempt.worst().status();
            highest = Math.max(highest, status == Status.NO_INPUT && inputsOptional ? 0 : status.exitStatus());
        }
        for (Problem problem : problems) {
            highest = Math.max(highest, problem.exitStatus());
        }
        return highest;
    }
}
