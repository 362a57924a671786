package dev.tinsel.runner.night;

import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.ForwardingListener;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.RunListener;
import dev.tinsel.runner.site.Candidate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** What one round of a watch has answered so far for the real input. Any thread may ask. */
public final class RoundAnswers extends ForwardingListener {
    private final Catalog catalog;
    private final BooleanSupplier current;
    private final Map<String, Attempt> bySource = new LinkedHashMap<>();
    private boolean over;

    /** Takes what tells whether the round's files are still as it read them. */
    public RoundAnswers(Catalog catalog, BooleanSupplier current, RunListener next) {
        super(next);
        this.catalog = catalog;
        this.current = current;
    }

    public boolean isCurrent() {
        return current.getAsBoolean();
    }

    /** A part's answer stands as soon as every solution has given it, even while the next part runs. */
    public synchronized Candidate candidate(int part) {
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
        return Candidate.of(bySource.values(), part);
    }

    @Override
    public void partEnded(Attempt soFar) {
        keep(soFar);
        super.partEnded(soFar);
    }

    @Override
    public void attempted(Attempt attempt) {
        keep(attempt);
        super.attempted(attempt);
    }

    @Override
    public void ended(Report report) {
        synchronized (this) {
            over = true;
        }
        super.ended(report);
    }

    private synchronized void keep(Attempt attempt) {
        if (attempt.kind() != Attempt.Kind.EXAMPLE) {
            bySource.put(attempt.plugin().source(), attempt);
        }
    }
}
