package dev.tinsel.runner.core.run;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.support.base.Letters;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one part went on one input: it has either ended with an answer, or failed.
 *
 * @param expected the known answer, if there is one
 * @param guessedExpectation what an example's file merely guesses the answer to be, if that is not how the part ended
 * @param failsGuess whether it has missed that answer, or failed on an example that is itself only a guess
 */
public record Result(
        int part,
        Status status,
        Event.@Nullable Solved solved,
        @Nullable Answer expected,
        @Nullable String guessedExpectation,
        @Nullable Failure failure,
        boolean failsGuess) {
    private Result(
            int part,
            Status status,
            Event.@Nullable Solved solved,
            @Nullable Answer expected,
            @Nullable String guessedExpectation,
            @Nullable Failure failure) {
        this(part, status, solved, expected, guessedExpectation, failure, guessedExpectation != null);
    }

    public static Result of(Event.Solved solved) {
        Answer answer = solved.answer();
        Status status = answer.text().isPresent()
                ? Status.SOLVED
                : answer.equals(Answer.noSolution()) ? Status.NO_SOLUTION : Status.NO_SUCH_PART;
        return new Result(
                solved.part(), solved.doubt() == null ? status : Status.UNCONFIRMED, solved, null, null, null);
    }

    public static Result failed(int part, Failure failure) {
        Status status = switch (failure.kind()) {
            case BAD_INPUT -> Status.BAD_INPUT;
            case NO_INPUT -> Status.NO_INPUT;
            case TIMEOUT -> Status.TIMEOUT;
            case NO_ENTRY, FAILED, CRASHED, NEEDS_FRESH_JVM -> Status.FAILED;
        };
        return new Result(part, status, null, null, null, failure);
    }

    /** Tells whether two answers are equal, or are a picture and its letters. */
    public static boolean same(Answer one, Answer other) {
        return one.equals(other)
                || (one.text().isPresent()
                        && other.text().isPresent()
                        && Letters.same(one.toString(), other.toString()));
    }

    /** Holds it against the answer that it must give. That confirms a guess if it is among the values in doubt. */
    public Result judged(Answer right) {
        Doubt doubt = doubt();
        if (solved != null && doubt != null) {
            if (doubt.offers(right.toString())) {
                Event.Solved confirmed =
                        new Event.Solved(part, right, solved.nanos(), solved.statesExpanded(), doubt, solved.warning());
                return new Result(part, Status.SOLVED, confirmed, right, null, null);
            }
            return doubt.values().isEmpty() ? this : new Result(part, Status.WRONG, solved, right, null, null);
        }
        Status verdict = solved == null ? status : same(right, solved.answer()) ? of(solved).status : Status.WRONG;
        return new Result(part, verdict, solved, right, null, failure);
    }

    /** See {@link Failure#movedDown}. */
    public Result movedDown(int lines) {
        return failure == null
                ? this
                : new Result(part, status, solved, expected, guessedExpectation, failure.movedDown(lines));
    }

    /** Tells whether it is a guess that an example could settle. */
    boolean awaitsExamples() {
        Doubt doubt = doubt();
        return doubt != null && isUnconfirmed() && doubt.isBetweenWays();
    }

    /** Makes one of the values in doubt the part's answer, which is then no guess, and not verified either. */
    Result settledAs(String value) {
        Event.Solved guess = Objects.requireNonNull(solved);
        return of(
                new Event.Solved(part, Answer.of(value), guess.nanos(), guess.statesExpanded(), null, guess.warning()));
    }

    /** Holds it against the known answer of the day's other part. If that is all that the day printed, it lacks this part. */
    Result besideOtherPart(String other) {
        Doubt doubt = doubt();
        boolean others = doubt != null
                && !isVerified()
                && doubt.offers(other)
                && !Doubt.isPlaceholder(other)
                && doubt.values().stream().map(Doubt.Value::line).distinct().count() == 1;
        return solved != null && others ? of(new Event.Solved(part, Answer.noSuchPart(), solved.nanos(), 0)) : this;
    }

    /** For a day that is being written again: a part that is missing or a stub does not show the known answer. */
    Result withoutSpoiler() {
        if (solved == null || status != Status.WRONG) {
            return this;
        }
        boolean stub = given().filter(Doubt::isPlaceholder).isPresent();
        return isUnwritten() ? of(solved) : stub ? new Result(part, status, solved, null, null, null) : this;
    }

    /** Holds it against a guess, which can confirm it but not make it wrong. */
    Result guessed(String answer) {
        Result judged = judged(Answer.of(answer));
        return judged.isVerified() ? judged : new Result(part, status, solved, null, answer, failure);
    }

    /** Marks it as being for a guessed example that has no answer for the part. */
    Result onGuessedExample() {
        return new Result(part, status, solved, expected, null, failure, failure != null);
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
        return guessedExpectation == null ? status.exitStatus() : 0;
    }

    /** Returns the answer that the plugin gave, right or wrong, but never a mere guess. */
    public Optional<String> answer() {
        return isUnconfirmed() ? Optional.empty() : given();
    }

    /** Returns the answer or the best guess at it, to be shown and nothing else. */
    public Optional<String> given() {
        return solved == null ? Optional.empty() : solved.answer().text();
    }

    public @Nullable Doubt doubt() {
        return solved == null ? null : solved.doubt();
    }

    /** Tells whether the solution lacks the part, whatever answer is known for it. */
    public boolean isUnwritten() {
        return !isUnconfirmed() && solved != null && solved.answer().equals(Answer.noSuchPart());
    }

    /** Tells whether it is in doubt, and no known answer has confirmed it. */
    public boolean isUnconfirmed() {
        return doubt() != null && !isVerified();
    }

    /** Returns what the answer spells, if it is a picture of letters. */
    public Optional<String> letters() {
        return answer().isPresent() ? Letters.in(answer().get()) : Optional.empty();
    }
}
