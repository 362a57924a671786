package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.store.KnownAnswers;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.inject.Inject;

/**
 * Decides whether an answer may be recorded or sent. {@code --accept}, {@code submit}, {@code start} and {@code fetch
 * --answers} all come here: only this class makes a {@link Claim}, and only it writes the known answers.
 */
@PerRound
public final class AnswerGate {

    private final KnownAnswers known;
    private final KnownExamples examples;

    @Inject
    AnswerGate(KnownAnswers known, KnownExamples examples) {
        this.known = known;
        this.examples = examples;
    }

    /** Returns what one solution claims for a part: only an answer that is sure, and that a full run would give too. */
    static Candidate candidate(Attempt attempt, Result result) {
        String subject = "part " + result.part() + " of " + attempt.plugin().source();
        if (result.isUnconfirmed()) {
            return Candidate.none(subject + " is unconfirmed: its answer is only a guess. Give it with --answer");
        }
        Optional<String> answer = result.answer();
        if (answer.isPresent()) {
            return solved(attempt, result, answer.get());
        }
        return Candidate.none(
                switch (result.status()) {
                    case NO_INPUT -> "there is no input yet";
                    case BAD_INPUT -> subject + " refused " + attempt.input();
                    case TIMEOUT -> subject + " timed out";
                    case FAILED -> subject + " failed";
                    default -> subject + " found no solution";
                });
    }

    /** Returns the claim of a guess, once the user has picked one of the values that it may be. */
    public static Candidate picked(Attempt attempt, Result guess, Doubt.Value value) {
        return solved(attempt, guess, value.text());
    }

    /**
     * Returns what a day's solutions agree to send. One that lacks the part abstains; one that fails does not.
     *
     * @param forced whether the user insists, even if the input looks like an example
     */
    public Candidate toSend(Collection<Attempt> attempts, int part, boolean forced) {
        List<Claim> claims = new ArrayList<>();
        for (Attempt attempt : attempts) {
            Result result = attempt.part(part).orElse(null);
            if (!forced && examples.holdsOne(attempt.plugin().day(), attempt.snapshot())) {
                return Candidate.none(KnownExamples.complaint(attempt.plugin().day(), attempt.snapshot()));
            }
            if (result != null && !result.isUnwritten()) {
                Candidate candidate = candidate(attempt, result);
                if (candidate.claim().isEmpty()) {
                    return candidate;
                }
                claims.add(candidate.claim().get());
            }
        }
        if (claims.isEmpty()) {
            return Candidate.none("part " + part + " is not written yet");
        }
        Claim first = claims.get(0);
        if (claims.stream().anyMatch(claim -> !claim.text().equals(first.text()))) {
            return Candidate.none("the solutions disagree on part " + part + "; mend one, or pick one with --source");
        }
        return Candidate.of(first);
    }

    /** Returns the claim of an answer that the user typed. It is tied to no input if the file holds an example. */
    public Candidate typed(Day day, int part, String answer, InputSnapshot input) {
        InputSnapshot own = examples.holdsOne(day, input) ? InputSnapshot.NONE : input;
        return checked(new Claim(day, part, answer, own, CodeDigest.NONE, List.of()));
    }

    /** Returns the known answer of a claim's input, if that is another. */
    public Optional<String> contradiction(Claim claim) {
        return knownAnswer(claim.day(), claim.part(), claim.input())
                .filter(other -> !Letters.same(other, claim.text()));
    }

    /** Returns what the user should hear before a claim is sent. */
    public List<String> warnings(Claim claim) {
        List<String> warnings = new ArrayList<>(claim.warnings());
        if (Doubt.isPlaceholder(claim.text())) {
            warnings.add(claim.text() + " is seldom an answer. Is the part written?");
        }
        return warnings;
    }

    /** Makes some claims the known answers of their inputs. */
    public KnownAnswers.Change record(List<Claim> claims, boolean replace) {
        Map<String, String> answers = new TreeMap<>();
        for (Claim claim : claims) {
            answers.put(
                    KnownAnswers.key(claim.day(), claim.part(), claim.input().hash()), claim.text());
        }
        return known.record(answers, replace);
    }

    /** Makes an answer that the site has accepted the known one, unless there is no input or it is an example. */
    public Optional<KnownAnswers.Change> recordAccepted(
            Day day, int part, String answer, InputSnapshot input, boolean replace) {
        return input.hash().isEmpty() || examples.holdsOne(day, input)
                ? Optional.empty()
                : Optional.of(
                        record(List.of(new Claim(day, part, answer, input, CodeDigest.NONE, List.of())), replace));
    }

    /** Returns them by {@link KnownAnswers#key}. */
    public Map<String, String> knownAnswers() {
        return known.read();
    }

    public Optional<String> knownAnswer(Day day, int part, InputSnapshot input) {
        return Optional.ofNullable(known.read().get(KnownAnswers.key(day, part, input.hash())));
    }

    private static Candidate solved(Attempt attempt, Result result, String answer) {
        if (attempt.kind() != Attempt.Kind.OWN) {
            return Candidate.none("the input is only a sample");
        }
        if (attempt.hasAsserted(result.part())) {
            return Candidate.none("part " + result.part() + " has yet to run with assert off");
        }
        List<String> warnings = new ArrayList<>();
        // Part 2 may build on a mistake in part 1, or come from the same call.
        for (int part = 1; part <= result.part(); part++) {
            attempt.finding(part)
                    .map(Probe.Finding::text)
                    .filter(text -> !warnings.contains(text))
                    .ifPresent(warnings::add);
        }
        Event.Solved solved = result.solved();
        if (solved != null && solved.warning() != null) {
            warnings.add(solved.warning());
        }
        if (result.part() == 2 && !attempt.part1IsNeedless()) {
            Result first = attempt.part1().orElse(null);
            if (first == null) {
                return Candidate.none("part 2 ran without part 1, whose work it may need");
            } else if (first.failure() != null) {
                warnings.add("Part 1 did not finish, so part 2 may lack what that sets up.");
            } else if (first.answer()
                    .filter(other -> Letters.same(other, answer))
                    .isPresent()) {
                warnings.add(repeatWarning(Letters.spelt(answer)));
            }
        }
        return checked(new Claim(
                attempt.plugin().day(),
                result.part(),
                answer,
                attempt.snapshot(),
                attempt.plugin().code(),
                warnings));
    }

    /** A part 2 that was copied from part 1 still gives part 1's answer. */
    public static String repeatWarning(String answer) {
        return answer + " is also the answer to part 1.";
    }

    private static Candidate checked(Claim claim) {
        String text = claim.text().strip();
        return text.isEmpty() || text.equals("null")
                ? Candidate.none("the answer to part " + claim.part() + " is "
                        + (text.isEmpty() ? "empty" : "the text \"null\""))
                : Candidate.of(claim);
    }
}
