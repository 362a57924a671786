package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.input.InputSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One plugin on one input.
 *
 * @param input the path as given, {@code sample}, or {@code example 1}
 * @param snapshot the very bytes that were solved
 * @param parseNanos negative if parsing did not end
 * @param warmedUp whether the JVM had warmed up on a made-up day before
 * @param unshownPart1 how part 1 went, if it is not among the results: it ran only for part 2's sake, or in an earlier round
 * @param part1IsNeedless whether part 2 surely needs nothing of part 1. That is looked into only if part 1 failed or was left out.
 * @param examples how the same code did on its examples, as far as they have run
 * @param observed what the probes saw, call by call
 */
public record Attempt(
        Plugin plugin,
        String input,
        Kind kind,
        InputSnapshot snapshot,
        long parseNanos,
        boolean warmedUp,
        List<Result> results,
        @Nullable Result unshownPart1,
        boolean part1IsNeedless,
        ExampleResults examples,
        List<Event.ProbeResults> observed) {
    /** Whose input it is. Only the user's own count in totals, and have known answers recorded. */
    public enum Kind {
        OWN,
        SAMPLE,
        EXAMPLE
    }

    /** Returns the time of parsing and of the parts. A call that timed out counts for as long as it was given. */
    public long totalNanos() {
        long total = Math.max(0, parseNanos);
        Failure counted = null;
        for (Result result : results) {
            Failure failure = result.failure();
            if (result.solved() != null) {
                total += result.solved().nanos();
            } else if (failure != null && !failure.equals(counted)) {
                // A time-out of parsing is the failure of both parts, but was waited for once.
                total += TimeUnit.MILLISECONDS.toNanos(failure.waitedMillis());
                counted = failure;
            }
        }
        return total;
    }

    /** Tells whether a call timed out, so that it would take more than its {@link #totalNanos()}. */
    public boolean timedOut() {
        for (Result result : results) {
            if (result.status() == Status.TIMEOUT) {
                return true;
            }
        }
        return false;
    }

    public Optional<Result> part(int part) {
        for (Result result : results) {
            if (result.part() == part) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    /** Returns how part 1 went, whether it is shown or not; nothing if it did not run. */
    Optional<Result> part1() {
        return unshownPart1 != null ? Optional.of(unshownPart1) : part(1);
    }

    /** Tells whether it has a guess that an example could settle. */
    boolean awaitsExamples() {
        for (Result result : results) {
            if (result.awaitsExamples()) {
                return true;
            }
        }
        return false;
    }

    /** Returns what part 1 gave in an earlier round, if it was not run again. */
    public Optional<Result> skippedPart1() {
        return part1IsNeedless && unshownPart1 != null && unshownPart1.isVerified()
                ? Optional.of(unshownPart1)
                : Optional.empty();
    }

    /** Returns the first mistake that a probe saw in parsing or in a part. */
    public Optional<Probe.Finding> finding(int part) {
        for (Event.ProbeResults call : observed) {
            if (!call.findings().isEmpty() && (call.part() == part || call.part() == Event.Began.PARSING)) {
                return Optional.of(call.findings().get(0));
            }
        }
        return Optional.empty();
    }

    /** Tells whether an {@code assert} was evaluated before a part ended, and may so have changed its answer. */
    boolean hasAsserted(int part) {
        for (Event.ProbeResults call : observed) {
            if (call.asserted() && call.part() <= part) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first of the results with the highest exit status. */
    public Result worst() {
        Result worst = results.get(0);
        for (Result result : results) {
            worst = result.exitStatus() > worst.exitStatus() ? result : worst;
        }
        return worst;
    }

    /** Returns a copy with each result changed. */
    public Attempt map(UnaryOperator<Result> change) {
        return map(change, examples);
    }

    private Attempt map(UnaryOperator<Result> change, ExampleResults tried) {
        List<Result> changed = new ArrayList<>();
        for (Result result : results) {
            changed.add(change.apply(result));
        }
        return new Attempt(
                plugin,
                input,
                kind,
                snapshot,
                parseNanos,
                warmedUp,
                changed,
                unshownPart1,
                part1IsNeedless,
                tried,
                observed);
    }

    /** Returns a copy that has its solution's examples, and in which they have settled the doubts that they can. */
    Attempt with(ExampleResults tried) {
        return map(tried::pick, tried);
    }

    /** Returns a copy whose part 2 needs nothing of part 1. */
    Attempt withPart1Needless(@Nullable Result unshown) {
        return new Attempt(
                plugin, input, kind, snapshot, parseNanos, warmedUp, results, unshown, true, examples, observed);
    }
}
