package dev.tinsel.runner.core.run;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Settings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Judges the attempts of one run: by the known answers, which it may add to, and by each other. */
final class Verifier {
    /** One solution's result for one part of one input. */
    private record Vote(Attempt attempt, Result result, Answer answer) {}

    private final AnswerGate gate;
    private final Plan plan;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> refusals = new LinkedHashSet<>();
    private Map<String, String> known = Map.of();
    private KnownAnswers.Change recorded = new KnownAnswers.Change(0, 0, 0);
    private boolean recording;
    private boolean guessed;

    Verifier(AnswerGate gate, Plan plan) {
        this.gate = gate;
        this.plan = plan;
        try {
            // Other constants give other answers, to which the known ones do not apply.
            known = plan.options().isEmpty() && plan.scope() != Plan.Scope.EXAMPLES ? gate.knownAnswers() : known;
            recording = plan.accept() != Plan.Accept.NONE;
        } catch (UserError e) {
            problems.add(new Problem(KnownAnswers.FILE, e.text(), 2));
        }
    }

    /** Makes the task for an input that is no example. Part 2 runs alone only if that was asked for, and only to be shown. */
    Task task(Plugin plugin, PuzzleInput input, List<Integer> parts) {
        Attempt.Kind kind = input.isSample() ? Attempt.Kind.SAMPLE : Attempt.Kind.OWN;
        boolean afterPart1 = !parts.contains(1) && (recording || plan.parts().contains(1));
        return new Task(
                plugin,
                input,
                kind,
                parts,
                Set.of(),
                afterPart1,
                input.optionsWith(plan.options()),
                Map.of(),
                UnaryOperator.identity());
    }

    /** Compares the attempts of one day, and records the answers that they agree on if the plan says so. */
    void conclude(List<Attempt> ofOneDay) {
        for (Attempt attempt : ofOneDay) {
            if (attempt.snapshot().standIn().isPresent() && plan.expected() == null) {
                judge(attempt).results().forEach(result -> migrate(attempt, result));
            }
        }
        if (ofOneDay.size() < 2 && !recording) {
            return;
        }
        guessed |= ofOneDay.stream()
                .flatMap(attempt -> attempt.results().stream())
                .anyMatch(result -> result.status() == Status.UNCONFIRMED);

        for (List<Vote> votes : votesOf(ofOneDay)) {
            Answer first = votes.get(0).answer();
            if (votes.stream().anyMatch(vote -> !Result.same(vote.answer(), first))) {
                problems.add(disagreement(votes));
            } else if (recording
                    && first.text().isPresent()
                    && (plan.expected() == null || Letters.same(first.toString(), plan.expected()))) {
                record(votes);
            }
        }
    }

    List<Problem> problems() {
        return problems;
    }

    /** Says what was recorded, if the plan asked for that. That nothing was is not said while guesses may yet be confirmed. */
    Optional<String> recorded() {
        boolean onlyGuesses = guessed && refusals.isEmpty() && recorded.equals(new KnownAnswers.Change(0, 0, 0));
        return recording && !onlyGuesses
                ? Optional.of(recorded.describe("--accept --replace") + String.join("", refusals))
                : Optional.empty();
    }

    Attempt judge(Attempt attempt) {
        return attempt.kind() == Attempt.Kind.EXAMPLE || expectsNothing()
                ? attempt
                : attempt.map(result -> judge(attempt.plugin().day(), attempt.snapshot(), result));
    }

    private Result judge(Day day, InputSnapshot input, Result result) {
        if (plan.expected() != null) {
            return result.judged(Answer.of(plan.expected()));
        }
        String right = known.get(KnownAnswers.key(day, result.part(), input.hash()));
        Result judged = right != null
                ? result.judged(Answer.of(right))
                : StandInRecords.answerFor(known, day, result.part(), input)
                        .map(older -> result.judged(Answer.of(older)))
                        .filter(Result::isVerified)
                        .orElse(result);
        if (plan.scope() == Plan.Scope.EXAMPLES_FIRST) {
            judged = judged.withoutSpoiler();
        }
        String other =
                judged.isUnconfirmed() ? known.get(KnownAnswers.key(day, 3 - result.part(), input.hash())) : null;
        return other == null ? judged : judged.besideOtherPart(other);
    }

    /** See {@link StandInRecords}. */
    private void migrate(Attempt attempt, Result result) {
        Day day = attempt.plugin().day();
        String older = StandInRecords.answerFor(known, day, result.part(), attempt.snapshot())
                .orElse(null);
        if (older == null
                || result.given().isEmpty()
                || StandInRecords.isTiedToAFile(known, day, result.part(), older)) {
            return;
        }
        if (!result.isVerified()) {
            problems.add(new Problem(
                    KnownAnswers.FILE,
                    "It has " + older + " for part " + result.part() + " of " + day
                            + ", but not which file that was for. If the day still reads the same, its answer is wrong.",
                    0));
            return;
        }
        try {
            gate.toRecord(attempt, result).claim().ifPresent(claim -> gate.record(List.of(claim), false));
            known = gate.knownAnswers();
        } catch (UserError readOnly) {
            // The older record goes on confirming the answer.
        }
    }

    /** Then no input needs to be hashed, which is slow on a cold JVM. */
    private boolean expectsNothing() {
        return known.isEmpty() && plan.expected() == null;
    }

    /** Each answer is recorded at once, since part 2 is held against the known answer of part 1. */
    private void record(List<Vote> agreeing) {
        try {
            List<Candidate> candidates = agreeing.stream()
                    .map(vote -> gate.toRecord(vote.attempt(), vote.result()))
                    .toList();
            for (Candidate candidate : candidates) {
                if (candidate.claim().isPresent()) {
                    recorded = recorded.plus(
                            gate.record(List.of(candidate.claim().get()), plan.accept() == Plan.Accept.ALL));
                    known = gate.knownAnswers();
                    return;
                }
            }
            refusals.add("\nNot recorded: " + candidates.get(0).whyNone() + ".");
        } catch (UserError e) {
            recording = false;
            problems.add(new Problem(KnownAnswers.FILE, e.text(), 2));
        }
    }

    /** A solution has no vote on a part that it lacks, or at whose answer there is only a guess. */
    private static Collection<List<Vote>> votesOf(List<Attempt> attempts) {
        Map<String, List<Vote>> votes = new LinkedHashMap<>();
        for (Attempt attempt : attempts) {
            for (Result result : attempt.results()) {
                Event.Solved solved = result.solved();
                if (solved != null && !result.isUnconfirmed() && !result.isUnwritten()) {
                    votes.computeIfAbsent(keyOf(attempt, result.part()), key -> new ArrayList<>())
                            .add(new Vote(attempt, result, solved.answer()));
                }
            }
        }
        return votes.values();
    }

    private static Problem disagreement(List<Vote> votes) {
        Vote first = votes.get(0);
        return new Problem(
                votes.stream()
                        .map(vote -> vote.attempt().plugin().source())
                        .distinct()
                        .collect(Collectors.joining(", ")),
                "Solutions of " + first.attempt().plugin().day() + " disagree on part "
                        + first.result().part() + " of "
                        + first.attempt().input() + ": "
                        + votes.stream()
                                .map(vote -> vote.attempt().plugin().source() + " says "
                                        + Letters.spelt(vote.answer().toString()))
                                .collect(Collectors.joining(", "))
                        + ". Mend one, pick one with --source, or hide one in " + Settings.FILE + ".",
                1);
    }

    private static String keyOf(Attempt attempt, int part) {
        return KnownAnswers.key(attempt.plugin().day(), part, attempt.snapshot().hash());
    }
}
