package dev.tinsel.runner.bench;

import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a benchmark came to. */
public final class Benchmarks {
    private final Report report;
    private final IdentityHashMap<Attempt, Timing> timings = new IdentityHashMap<>();

    /** @param timings for each of the report's attempts, its repeats, unless something went wrong */
    Benchmarks(Report report, List<Optional<Timing>> timings) {
        this.report = report;
        for (int i = 0; i < timings.size(); i++) {
            Attempt attempt = report.attempts().get(i);
            timings.get(i).ifPresent(timing -> this.timings.put(attempt, timing));
        }
    }

    /** Returns the first calls, with every result that a later repeat got wrong or failed put in their place. */
    public Report report() {
        return report;
    }

    /** Returns the repeats of each attempt in which nothing went wrong. */
    Map<Attempt, Timing> timings() {
        return timings;
    }

    /** Returns the attempts that count in a total: those that were repeated, and those that timed out. */
    List<Attempt> withTimes() {
        return report.attempts().stream()
                .filter(attempt -> timings.containsKey(attempt) || attempt.timedOut())
                .toList();
    }

    long totalNanos(Attempt attempt) {
        Timing timing = timings.get(attempt);
        return timing == null ? attempt.totalNanos() : timing.total().median();
    }
}
