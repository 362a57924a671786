package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.support.base.Day;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one solution without loading it.
 *
 * @param className empty if the origin has not been built
 * @param day null for a broken one whose day nothing tells
 * @param fault why it could not be loaded when that was last tried, or empty
 * @param isHelper whether it only stands for an origin whose last good build held no day
 */
record ListedSolution(String className, @Nullable Day day, String title, String fault, boolean isHelper) {

    ListedSolution(String className, @Nullable Day day, String title, String fault) {
        this(className, day, title, fault, false);
    }

    boolean isBroken() {
        return !fault.isEmpty();
    }

    /** Tells whether the same names select both. */
    boolean isNamedLike(ListedSolution other) {
        return Objects.equals(day, other.day) && title.equals(other.title);
    }

    ListedSolution broken(String reason) {
        return new ListedSolution(className, day, title, reason, isHelper);
    }

    String label() {
        return (day + " " + title).strip();
    }
}
