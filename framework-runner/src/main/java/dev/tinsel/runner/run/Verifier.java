package dev.tinsel.runner.run;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.store.KnownAnswers;
import dev.tinsel.runner.workspace.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Judges the attempts of one run: by the known answers, which it may add to, and by each other. */
public final class Verifier {
    private record Claim(Attempt attempt, int part, Answer answer) {}

    private final KnownAnswers store;
    private final Plan plan;
    private final List<Problem> problems = new ArrayList<>();
    private Map<String, String> known = Map.of();
    private KnownAnswers.Change recorded = new KnownAnswers.Change(0, 0, 0);
    private boolean recording;
    private boolean sampleSkipped;

    public Verifier(KnownAnswers store, Plan plan) {
        this.store = store;
        this.plan = plan;
        try {
            // Other constants give other answers, to which the known ones do not apply.
            known = plan.options().isEmpty() && plan.scope() != Plan.Scope.EXAMPLES ? store.read() : known;
            recording = plan.accept() != Plan.Accept.NONE;
        } catch (UserError e) {
            problems.add(new Problem(store.name(), e.text(), 2));
        }
    }

    /** Makes the task for an input that is no example, given whether its answers will be compared with a rival's. */
    public Task task(Plugin plugin, PuzzleInput input, List<Integer> parts, boolean compared) {
        Attempt.Kind kind = input.isSample() ? Attempt.Kind.SAMPLE : Attempt.Kind.OWN;
        boolean hashed = compared || recording || !known.isEmpty();
        return new Task(plugin, input, kind, parts, plan.options(), hashed, this::judge);
    }

    /** Compares the attempts of one day, and records the answers that they agree on if the plan says so. */
    public void conclude(List<Attempt> ofOneDay) {
        Map<String, String> agreed = new TreeMap<>();
        for (Map.Entry<String, List<Claim>> entry : claimsOf(ofOneDay).entrySet()) {
            List<Claim> claims = entry.getValue();
            Answer first = claims.get(0).answer();
            if (claims.stream().anyMatch(claim -> !Result.same(claim.answer(), first))) {
                problems.add(disagreement(claims));
            } else if (claims.stream().allMatch(claim -> claim.attempt().kind() == Attempt.Kind.SAMPLE)) {
                sampleSkipped = true;
            } else if (first.text().isPresent()
                    && (plan.expected() == null || Letters.same(first.toString(), plan.expected()))) {
                agreed.put(entry.getKey(), Letters.spelt(first.toString()));
            }
        }
        if (recording && !agreed.isEmpty()) {
            record(agreed);
        }
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Says what was recorded, if the plan asked for that. */
    Optional<String> recorded() {
        return recording
                ? Optional.of(recorded.describe(store.name(), "--accept --replace")
                        + (sampleSkipped ? " A sample's answers are never recorded." : ""))
                : Optional.empty();
    }

    Attempt judge(Attempt attempt) {
        return attempt.kind() == Attempt.Kind.EXAMPLE
                ? attempt
                : attempt.map(result -> {
                    String expected = plan.expected() != null ? plan.expected() : known.get(keyOf(attempt, result));
                    Result judged = expected == null ? result : result.judged(Answer.of(expected));
                    String other = judged.isGuess() && plan.expected() == null
                            ? known.get(KnownAnswers.key(attempt.plugin().day(), 3 - result.part(), attempt.hash()))
                            : null;
                    return other == null ? judged : judged.beside(other);
                });
    }

    private void record(Map<String, String> answers) {
        try {
            recorded = recorded.plus(store.record(answers, plan.accept() == Plan.Accept.ALL));
            known = store.read();
        } catch (UserError e) {
            recording = false;
            problems.add(new Problem(store.name(), e.text(), 2));
        }
    }

    /** A solution claims nothing about a part that it lacks, or at whose answer there is only a guess. */
    private static Map<String, List<Claim>> claimsOf(List<Attempt> attempts) {
        Map<String, List<Claim>> claims = new LinkedHashMap<>();
        for (Attempt attempt : attempts) {
            for (Result result : attempt.results()) {
                Event.Solved solved = result.solved();
                if (!attempt.hash().isEmpty()
                        && solved != null
                        && !result.isGuess()
                        && !solved.answer().equals(Answer.noSuchPart())) {
                    claims.computeIfAbsent(keyOf(attempt, result), key -> new ArrayList<>())
                            .add(new Claim(attempt, result.part(), solved.answer()));
                }
            }
        }
        return claims;
    }

    private static Problem disagreement(List<Claim> claims) {
        Claim first = claims.get(0);
        return new Problem(
                claims.stream()
                        .map(claim -> claim.attempt().plugin().source())
                        .distinct()
                        .collect(Collectors.joining(", ")),
                "Solutions of " + first.attempt().plugin().day() + " disagree on part " + first.part() + " of "
                        + first.attempt().input() + ": "
                        + claims.stream()
                                .map(claim -> claim.attempt().plugin().source() + " says "
                                        + Letters.spelt(claim.answer().toString()))
                                .collect(Collectors.joining(", "))
                        + ". Mend one, pick one with --source, or hide one in " + Settings.FILE + ".",
                1);
    }

    private static String keyOf(Attempt attempt, Result result) {
        return KnownAnswers.key(attempt.plugin().day(), result.part(), attempt.hash());
    }
}
