package dev.tinsel.runner.core.catalog;

import java.util.List;

/**
 * Something wrong that belongs to no row.
 *
 * @param exitStatus the least that the command exits with; 0 makes it a warning
 */
public record Problem(String source, String message, List<String> trace, int exitStatus) {
    public Problem(String source, String message, int exitStatus) {
        this(source, message, List.of(), exitStatus);
    }

    public Problem asWarning() {
        return new Problem(source, message, trace, 0);
    }
}
