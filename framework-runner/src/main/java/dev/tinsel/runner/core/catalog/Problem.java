package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.support.base.Day;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong that belongs to no row.
 *
 * @param day that of the solution which has failed, where that is known
 * @param exitStatus the least that the command exits with; 0 makes it a warning
 */
public record Problem(String source, @Nullable Day day, Failure failure, int exitStatus) {
    public Problem(String source, String message, int exitStatus) {
        this(source, null, Failure.of(Failure.Kind.FAILED, message), exitStatus);
    }

    public String message() {
        return failure.message();
    }

    public Problem asWarning() {
        return new Problem(source, day, failure, 0);
    }
}
