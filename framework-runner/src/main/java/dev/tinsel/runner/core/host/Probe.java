package dev.tinsel.runner.core.host;

import dev.tinsel.runner.support.bytecode.Rewriter;
import java.util.List;
import java.util.Optional;

/** A way to observe the user's own code while it runs. To reach a worker it must be an enum or a record. */
public interface Probe {
    /**
     * A likely mistake that a probe has seen.
     *
     * @param kind one word, which is also its field in the JSON
     * @param remedy what to do if it is no mistake
     */
    record Finding(String kind, String text, String remedy) {}

    /** Samples often which line is running. */
    enum Profiling implements Probe {
        ON
    }

    /** Returns the changes to the user's classes that it needs. */
    default List<Rewriter> rewriters() {
        return List.of();
    }

    /** Forgets what it has seen, before a call. */
    default void reset() {}

    /** Returns the first mistake that it has seen since. */
    default Optional<Finding> finding() {
        return Optional.empty();
    }
}
