package dev.tinsel.runner.solve;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One plugin on one input.
 *
 * @param input the path as given, {@code sample}, or {@code example 1}
 * @param ownPath for a sample, where the user's own input goes; else null
 * @param hash of the normalised input if anything needs it, else empty
 * @param parseNanos negative if parsing did not end
 */
public record Attempt(
        Plugin plugin, String input, @Nullable String ownPath, String hash, long parseNanos, List<Result> results) {

    public long totalNanos() {
        long total = Math.max(0, parseNanos);
        for (Result result : results) {
            total += result.solved() == null ? 0 : result.solved().nanos();
        }
        return total;
    }

    public Optional<Result> part(int part) {
        for (Result result : results) {
            if (result.part() == part) {
                return Optional.of(result);
            }
        }
        return Optional.empty();
    }

    /** Returns the first of the results with the highest exit status. */
    public Result worst() {
        Result worst = results.get(0);
        for (Result result : results) {
            worst = result.status().exitStatus() > worst.status().exitStatus() ? result : worst;
        }
        return worst;
    }

    Attempt with(List<Result> others) {
        return new Attempt(plugin, input, ownPath, hash, parseNanos, others);
    }
}
