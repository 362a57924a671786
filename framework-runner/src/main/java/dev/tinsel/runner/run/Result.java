package dev.tinsel.runner.run;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.input.InputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one part went on one input: it has either ended with an answer, or failed.
 *
 * @param expected the known answer, if there is one
 * @param guess what an example's file merely guesses the answer to be, if that is not how the part ended
 */
public record Result(
        int part,
        Status status,
        Event.@Nullable Solved solved,
        @Nullable Answer expected,
        @Nullable String guess,
        @Nullable Failure failure) {

    public static Result of(Event.Solved solved) {
        Answer answer = solved.answer();
        Status status = answer.text().isPresent()
                ? Status.SOLVED
                : answer.equals(Answer.noSolution()) ? Status.NO_SOLUTION : Status.NO_SUCH_PART;
        return new Result(solved.part(), status, solved, null, null, null);
    }

    public static Result failed(int part, Failure failure) {
        Status status = switch (failure.kind()) {
            case BAD_INPUT -> Status.BAD_INPUT;
            case TIMEOUT -> Status.TIMEOUT;
            case FAILED, CRASHED -> Status.FAILED;
        };
        return new Result(part, status, null, null, null, failure);
    }

    static Result unreadable(int part, InputException reason) {
        Status status = reason.isMissing() ? Status.NO_INPUT : Status.BAD_INPUT;
        return new Result(part, status, null, null, null, Failure.of(Failure.Kind.BAD_INPUT, reason.text()));
    }

    /** Tells whether two answers are equal, or are a picture and its letters. */
    public static boolean same(Answer one, Answer other) {
        return one.equals(other)
                || (one.text().isPresent()
                        && other.text().isPresent()
                        && Letters.same(one.toString(), other.toString()));
    }

    /** Holds it against the answer that it must give. */
    public Result judged(Answer right) {
        Status verdict = solved == null ? status : same(right, solved.answer()) ? of(solved).status : Status.WRONG;
        return new Result(part, verdict, solved, right, null, failure);
    }

    /** Holds it against a guess, which can confirm it but not make it wrong. */
    Result guessed(String answer) {
        Result judged = judged(Answer.of(answer));
        return judged.isVerified() ? judged : new Result(part, status, solved, null, answer, failure);
    }

    public boolean isVerified() {
        return expected != null && solved != null && status != Status.WRONG;
    }

    /** Tells whether the part did not give an answer that it must. */
    boolean holdsBack() {
        return expected != null && !isVerified();
    }

    /** A guessed example may not even be an input, so failing on it costs nothing. */
    public int exitStatus() {
        return guess == null ? status.exitStatus() : 0;
    }

    /** Returns the answer that the plugin gave, right or wrong. */
    public Optional<String> answer() {
        return solved == null ? Optional.empty() : solved.answer().text();
    }

    /** Returns what the answer spells, if it is a picture of letters. */
    public Optional<String> letters() {
        return answer().isPresent() ? Letters.in(answer().get()) : Optional.empty();
    }
}
