package dev.tinsel.runner.night;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Candidate;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.RunListener;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one round has answered so far for the real input. */
final class RoundAnswers implements RunListener {
    private final Catalog catalog;
    private final AnswerGate gate;
    private final Map<String, Attempt> bySource = new LinkedHashMap<>();
    private boolean over;

    RoundAnswers(Catalog catalog, AnswerGate gate) {
        this.catalog = catalog;
        this.gate = gate;
    }

    /** A part's answer stands as soon as every solution has given it, even while the next part runs. */
    Candidate candidate(int part) {
        if (catalog.isBroken() || catalog.plugins().isEmpty()) {
            return Candidate.none("the day does not load");
        }
        if (bySource.values().stream().anyMatch(attempt -> attempt.kind() == Attempt.Kind.SAMPLE)) {
            return Candidate.none("there is no input yet, only a sample");
        }
        if (bySource.values().stream()
                        .filter(attempt -> attempt.part(part).isPresent())
                        .count()
                < catalog.plugins().size()) {
            return Candidate.none("part " + part + (over ? " has not passed its examples" : " is still running"));
        }
        return gate.toSend(bySource.values(), part, false);
    }

    @Override
    public void partEnded(Attempt soFar) {
        attempted(soFar);
    }

    @Override
    public void attempted(Attempt attempt) {
        if (attempt.kind() != Attempt.Kind.EXAMPLE) {
            bySource.put(attempt.plugin().source(), attempt);
        }
    }

    @Override
    public void ended(Report report) {
        over = true;
    }
}
