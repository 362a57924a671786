package dev.tinsel.runner.core.run;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.Remedies;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.inject.Inject;
import javax.inject.Provider;

/**
 * Decides whether an answer may be recorded or sent. Every command that does either comes here: only this class makes a {@link Claim}, and only it writes the known answers.
 */
@PerRound
public final class AnswerGate {
    private final KnownAnswers known;
    private final KnownExamples examples;
    private final Provider<Set<Veto>> vetoes;
    private final Optional<Remedies> remedies;

    @Inject
    AnswerGate(KnownAnswers known, KnownExamples examples, Provider<Set<Veto>> vetoes, Optional<Remedies> remedies) {
        this.known = known;
        this.examples = examples;
        this.vetoes = vetoes;
        this.remedies = remedies;
    }

    /** Returns what one solution has to record for a part. */
    Candidate toRecord(Attempt attempt, Result result) {
        return result.answer().isEmpty()
                ? withoutAnswer(attempt, result)
                : toRecord(attempt, result, result.answer().get());
    }

    /** Returns the same for the answer that the user has picked among the values of a guess. */
    public Candidate toRecord(Attempt attempt, Result result, String answer) {
        Candidate candidate = solved(attempt, result, answer, false);
        Claim claim = candidate.claim().orElse(null);
        if (claim == null) {
            return Candidate.none(subject(attempt, result) + ": " + candidate.whyNone());
        }
        return vetoOf(claim.day(), claim.part(), claim.input(), claim.text())
                .map(reason -> Candidate.none(subject(attempt, result) + ": " + reason))
                .orElse(candidate);
    }

    /**
     * Returns what a day's solutions agree to send. One that lacks the part abstains; one that fails does not.
     *
     * @param attempts those of a run, with the examples that it ran
     * @param forced whether the user insists, even if the input looks like an example or part 1 went wrong
     */
    public Candidate toSend(Collection<Attempt> attempts, int part, boolean forced) {
        List<Claim> claims = new ArrayList<>();
        for (Attempt attempt : attempts) {
            Day day = attempt.plugin().day();
            Result result =
                    attempt.part(part).filter(ended -> !ended.isUnwritten()).orElse(null);
            if (attempt.kind() == Attempt.Kind.EXAMPLE) {
                if (!forced && result != null && result.holdsBack()) {
                    return Candidate.heldBack(subject(attempt, result) + " fails " + attempt.input());
                }
            } else if (!forced && examples.holdsOne(day, attempt.snapshot())) {
                return Candidate.none(examples.complaint(day, attempt.snapshot()));
            } else if (result != null) {
                Candidate candidate = result.answer().isEmpty()
                        ? withoutAnswer(attempt, result)
                        : solved(attempt, result, result.answer().get(), forced);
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
        if (claims.stream().anyMatch(claim -> !Letters.same(claim.text(), first.text()))) {
            return Candidate.none("the solutions disagree on part " + part + "; mend one, or pick one with --source");
        }
        return Candidate.of(first);
    }

    /** Returns the claim of an answer that the user typed. It is tied to no input if the file holds an example. */
    public Candidate typed(Day day, int part, String answer, InputSnapshot input) {
        return checked(given(day, part, answer, examples.holdsOne(day, input) ? InputSnapshot.NONE : input));
    }

    /** Returns the known answer of a claim's input, if that is another and is not itself ruled out. */
    public Optional<String> contradiction(Claim claim) {
        return trustedAnswer(claim.day(), claim.part(), claim.input())
                .filter(other -> !Letters.same(other, claim.text()));
    }

    /** Returns what the user should hear before a claim is sent. */
    public Set<String> warnings(Claim claim) {
        Set<String> warnings = new LinkedHashSet<>(claim.warnings());
        examples.withAnswer(claim.day(), claim.part(), claim.text())
                .ifPresent(example -> warnings.add(exampleWarning(claim.text(), example)));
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
                : Optional.of(record(List.of(given(day, part, answer, input)), replace));
    }

    /** Returns them by {@link KnownAnswers#key}. */
    public Map<String, String> knownAnswers() {
        return known.read();
    }

    public Optional<String> knownAnswer(Day day, int part, InputSnapshot input) {
        return Optional.ofNullable(known.read().get(KnownAnswers.key(day, part, input.hash())));
    }

    /** Makes the claim of an answer that no code gave. */
    private static Claim given(Day day, int part, String answer, InputSnapshot input) {
        return new Claim(day, part, answer, input, CodeDigest.NONE, Optional.empty(), List.of());
    }

    private Candidate withoutAnswer(Attempt attempt, Result result) {
        String subject = subject(attempt, result);
        if (result.isUnconfirmed()) {
            return Candidate.none(subject + " is unconfirmed: its answer is only a guess"
                    + remedies.map(commands -> ". Give it with " + commands.forGuess())
                            .orElse(""));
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

    /** Claims only an answer that a full run would give too. */
    private Candidate solved(Attempt attempt, Result result, String answer, boolean forced) {
        if (attempt.kind() != Attempt.Kind.OWN) {
            return Candidate.none("the input is only a sample");
        }
        if (attempt.hasAsserted(result.part())) {
            return Candidate.none("part " + result.part() + " has yet to run with assert off");
        }
        List<String> warnings = warningsOf(attempt, result, answer);
        Optional<Result> first = attempt.part1();
        if (result.part() == 2) {
            if (first.isEmpty()) {
                return Candidate.none("part 2 ran without part 1, whose work it may need");
            }
            Optional<String> fault = faultOfPart1(attempt, first.get());
            if (fault.isPresent() && !forced) {
                return Candidate.heldBack(fault.get());
            }
            if (first.get().failure() != null) {
                warnings.add(
                        attempt.part1IsNeedless()
                                ? "Part 1 did not finish."
                                : "Part 1 did not finish, so part 2 may lack what that sets up.");
            }
        }
        Plugin plugin = attempt.plugin();
        return checked(new Claim(
                plugin.day(),
                result.part(),
                answer,
                attempt.snapshot(),
                plugin.code(),
                first.flatMap(Result::answer),
                warnings));
    }

    /** Says why part 1 casts doubt on part 2. If it is wrong, so may be the input, or code that the parts share. */
    private Optional<String> faultOfPart1(Attempt attempt, Result first) {
        if (first.failure() != null && !attempt.part1IsNeedless()) {
            return Optional.of("part 1 did not finish, and part 2 may lack what that sets up");
        }
        if (first.failure() != null || first.isUnwritten()) {
            return Optional.empty();
        }
        Day day = attempt.plugin().day();
        return trustedAnswer(day, 1, attempt.snapshot())
                .filter(right -> first.judged(Answer.of(right)).status() == Status.WRONG)
                .map(right -> "part 1 does not give its known answer, so the input or the code is wrong")
                .or(() -> first.answer()
                        .flatMap(answer -> vetoOf(day, 1, attempt.snapshot(), Letters.spelt(answer)))
                        .map(reason -> "part 1 is wrong, as " + reason));
    }

    private static List<String> warningsOf(Attempt attempt, Result result, String answer) {
        List<String> warnings = new ArrayList<>();
        // Part 2 may build on a mistake in part 1, or come from the same call.
        for (int part = 1; part <= result.part(); part++) {
            attempt.finding(part).map(Probe.Finding::text).ifPresent(warnings::add);
        }
        Event.Solved solved = result.solved();
        if (solved != null && solved.warning() != null) {
            warnings.add(solved.warning());
        }
        attempt.examples()
                .answeredWith(result.part(), answer)
                .ifPresent(example -> warnings.add(exampleWarning(Letters.spelt(answer), example)));
        return warnings;
    }

    private Optional<String> trustedAnswer(Day day, int part, InputSnapshot input) {
        return knownAnswer(day, part, input)
                .filter(answer ->
                        vetoOf(day, part, input, Letters.spelt(answer)).isEmpty());
    }

    private Optional<String> vetoOf(Day day, int part, InputSnapshot input, String answer) {
        return vetoes.get().stream()
                .flatMap(veto -> veto.against(day, part, input, answer).stream())
                .findFirst();
    }

    private static String exampleWarning(String answer, String example) {
        return answer + " is also the answer for " + example + ".";
    }

    private static String subject(Attempt attempt, Result result) {
        return "part " + result.part() + " of " + attempt.plugin().source();
    }

    private static Candidate checked(Claim claim) {
        String text = claim.text();
        return text.isEmpty() || text.equals("null")
                ? Candidate.none("the answer to part " + claim.part() + " is "
                        + (text.isEmpty() ? "empty" : "the text \"null\""))
                : Candidate.of(claim);
    }
}
