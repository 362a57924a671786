package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import java.util.ArrayList;
import java.util.List;

/** Says what keeps a run from having verified its parts. */
public final class Unverified {
    private Unverified() {}

    /**
     * Returns a line for each such part or problem, and none if all is verified.
     *
     * @param parts those that must be verified, unless a day lacks them
     */
    public static List<String> in(List<Attempt> attempts, List<Problem> problems, List<Integer> parts) {
        List<String> lines = new ArrayList<>();
        boolean anyVerified = false;
        for (Attempt attempt : attempts) {
            for (Result result : attempt.results()) {
                anyVerified |= result.isVerified();
                if (parts.contains(result.part()) && !result.isVerified() && result.status() != Status.NO_SUCH_PART) {
                    lines.add(attempt.plugin().day() + " part " + result.part() + ": " + reason(attempt, result));
                }
            }
        }
        problems.stream()
                .filter(problem -> problem.exitStatus() > 0)
                .map(Problem::message)
                .forEach(lines::add);
        return lines.isEmpty() && !anyVerified ? List.of("there was no part to verify") : lines;
    }

    private static String reason(Attempt attempt, Result result) {
        if (result.status() == Status.NO_INPUT) {
            return "no input";
        }
        if (result.failure() != null) {
            return result.failure().message();
        }
        if (result.status() == Status.WRONG && result.solved() != null) {
            return "it gives " + result.solved().answer() + ", not " + result.expected();
        }
        if (attempt.kind() == Attempt.Kind.SAMPLE) {
            return "no input, only a sample";
        }
        return result.isUnconfirmed() ? "only a guess" : "no known answer for " + attempt.input();
    }
}
