package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.UserError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Judges the attempts of one run: by the known answers, which it may add to, and by each other. */
final class Verifier {
    private final KnownAnswers store;
    private final Plan plan;
    private final List<Problem> problems = new ArrayList<>();
    private Map<String, String> known = Map.of();

    Verifier(KnownAnswers store, Plan plan) {
        this.store = store;
        this.plan = plan;
        try {
            // Other constants give other answers, to which the known ones do not apply.
            known = plan.options().isEmpty() ? store.read() : known;
        } catch (UserError e) {
            problems.add(new Problem(store.name(), e.text(), 2));
        }
    }

    boolean needsHash(Plugin plugin, Catalog catalog) {
        int solutions = 0;
        for (Plugin other : catalog.plugins()) {
            solutions += other.day().equals(plugin.day()) ? 1 : 0;
        }
        return !known.isEmpty() || plan.accept() != Plan.Accept.NONE || solutions > 1;
    }

    Report conclude(List<Attempt> attempts, List<Problem> loadProblems, Terminal terminal) {
        Map<String, List<Claim>> claims = claimsOf(attempts);
        boolean storeIsSound = problems.isEmpty();
        Map<String, String> agreed = new TreeMap<>();
        for (Map.Entry<String, List<Claim>> entry : claims.entrySet()) {
            Outcome first = entry.getValue().get(0).outcome();
            if (entry.getValue().stream().anyMatch(claim -> !claim.outcome().isSame(first))) {
                problems.add(disagreement(entry.getValue()));
            } else if (first.kind() == Outcome.Kind.SOLVED
                    && (plan.expected() == null || first.text().equals(plan.expected()))) {
                agreed.put(entry.getKey(), first.text());
            }
        }
        if (plan.accept() != Plan.Accept.NONE && storeIsSound) {
            accept(agreed, terminal);
        }
        List<Attempt> judged = new ArrayList<>();
        for (Attempt attempt : attempts) {
            judged.add(judge(attempt));
        }
        problems.addAll(0, loadProblems);
        return new Report(judged, problems, plan.inputsOptional());
    }

    Attempt judge(Attempt attempt) {
        List<Result> results = new ArrayList<>();
        for (Result result : attempt.results()) {
            String expected = plan.expected() != null ? plan.expected() : known.get(keyOf(attempt, result));
            results.add(
                    expected == null || result.solved() == null || result.status() == Status.WRONG
                            ? result
                            : Result.ended(result.part(), result.solved(), Outcome.solved(expected)));
        }
        return attempt.with(results);
    }

    private void accept(Map<String, String> answers, Terminal terminal) {
        try {
            KnownAnswers.Change change = store.record(answers, plan.accept() == Plan.Accept.ALL);
            known = store.read();
            terminal.note(change.describe(store.name(), "--accept --replace"));
        } catch (UserError e) {
            problems.add(new Problem(store.name(), e.text(), 2));
        }
    }

    private record Claim(Attempt attempt, int part, Outcome outcome) {}

    /** A solution without some part claims nothing about it. */
    private static Map<String, List<Claim>> claimsOf(List<Attempt> attempts) {
        Map<String, List<Claim>> claims = new LinkedHashMap<>();
        for (Attempt attempt : attempts) {
            for (Result result : attempt.results()) {
                if (!attempt.hash().isEmpty() && result.solved() != null && result.status() != Status.NO_SUCH_PART) {
                    claims.computeIfAbsent(keyOf(attempt, result), key -> new ArrayList<>())
                            .add(new Claim(
                                    attempt, result.part(), result.solved().outcome()));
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
                                        + claim.outcome().text())
                                .collect(Collectors.joining(", "))
                        + ". Mend one, pick one with --source, or hide one in " + Settings.FILE + ".",
                1);
    }

    private static String keyOf(Attempt attempt, Result result) {
        return KnownAnswers.key(attempt.plugin().day(), result.part(), attempt.hash());
    }
}
