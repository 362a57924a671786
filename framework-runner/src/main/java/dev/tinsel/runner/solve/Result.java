package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.host.Reply;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one part went on one input: it has either ended with an outcome, or failed.
 *
 * @param expected the known answer, if there is one
 */
public record Result(
        int part,
        Status status,
        Reply.@Nullable Solved solved,
        @Nullable Outcome expected,
        @Nullable Failure failure) {

    static Result ended(int part, Reply.Solved solved, @Nullable Outcome expected) {
        Status status = switch (solved.outcome().kind()) {
            case SOLVED -> Status.SOLVED;
            case NO_SOLUTION -> Status.NO_SOLUTION;
            case NO_SUCH_PART -> Status.NO_SUCH_PART;
        };
        boolean wrong = expected != null && !expected.isSame(solved.outcome());
        return new Result(part, wrong ? Status.WRONG : status, solved, expected, null);
    }

    static Result failed(int part, Failure failure) {
        Status status = switch (failure.kind()) {
            case BAD_INPUT -> Status.BAD_INPUT;
            case TIMEOUT -> Status.TIMEOUT;
            case FAILED, CRASHED -> Status.FAILED;
        };
        return new Result(part, status, null, null, failure);
    }

    public boolean isVerified() {
        return expected != null && status != Status.WRONG;
    }

    /** Returns the answer that the plugin gave, right or wrong. */
    public Optional<String> answer() {
        return solved != null && solved.outcome().kind() == Outcome.Kind.SOLVED
                ? Optional.of(solved.outcome().text())
                : Optional.empty();
    }
}
