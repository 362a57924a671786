package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one solution without loading it.
 *
 * @param className empty if the origin has not been built
 * @param day null for a broken one whose day nothing tells
 * @param fault why it could not be loaded when that was last tried, or empty
 */
record ListedSolution(String className, @Nullable Day day, String title, String fault) {
    /** Stands for a helper that no longer compiles: its last good build held no day. */
    static final ListedSolution HELPER = new ListedSolution("no day", null, "", "");

    boolean isHelper() {
        return className.equals(HELPER.className);
    }

    boolean isBroken() {
        return !fault.isEmpty();
    }

    /** Tells whether the same names select both. */
    boolean isNamedLike(ListedSolution other) {
        return Objects.equals(day, other.day) && title.equals(other.title);
    }

    ListedSolution broken(String reason) {
        return new ListedSolution(className, day, title, reason);
    }

    String label() {
        return (day + " " + title).strip();
    }
}
