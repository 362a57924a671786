package dev.tinsel.runner.site;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Result;
import dev.tinsel.runner.run.Status;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * What a day's solutions have to send for one part: an answer for the user's own input, or else a reason.
 *
 * @param text the answer, or why there is none
 */
public record Candidate(boolean isAnswer, String text) {
    public static Candidate none(String reason) {
        return new Candidate(false, reason);
    }

    /** Takes an attempt of each solution. One that lacks the part abstains; one that fails does not. */
    public static Candidate of(Collection<Attempt> attempts, int part) {
        Set<String> answers = new HashSet<>();
        for (Attempt attempt : attempts) {
            Result result = attempt.part(part).orElse(null);
            if (attempt.kind() != Attempt.Kind.OWN || result == null || isUnwritten(result)) {
                continue;
            }
            if (result.answer().isEmpty() || (result.status() != Status.SOLVED && result.status() != Status.WRONG)) {
                return none(flaw(attempt, result));
            }
            answers.add(Letters.spelt(result.answer().get()));
        }
        if (answers.size() == 1) {
            return new Candidate(true, answers.iterator().next());
        }
        return none(
                answers.isEmpty()
                        ? "part " + part + " is not written yet"
                        : "the solutions disagree on part " + part + "; mend one, or pick one with --source");
    }

    public Optional<String> answer() {
        return isAnswer ? Optional.of(text) : Optional.empty();
    }

    private static boolean isUnwritten(Result result) {
        return !result.isGuess()
                && result.solved() != null
                && result.solved().answer().equals(Answer.noSuchPart());
    }

    private static String flaw(Attempt attempt, Result result) {
        String subject = "part " + result.part() + " of " + attempt.plugin().source();
        if (result.isGuess()) {
            return subject + " is unconfirmed: its answer is only a guess. Give it with --answer";
        }
        return switch (result.status()) {
            case NO_INPUT -> "there is no input yet";
            case BAD_INPUT -> subject + " refused " + attempt.input();
            case TIMEOUT -> subject + " timed out";
            case FAILED -> subject + " failed";
            case NO_SOLUTION, WRONG -> subject + " found no solution";
            default -> subject + " is " + result.status().label();
        };
    }
}
