package dev.tinsel.api.internal;

import org.jspecify.annotations.Nullable;

/**
 * An installed {@link SearchObserver}. Until this is closed, the observer sees every search in this JVM, even one from
 * a {@code Search} that a day made for itself. A search looks for the observer once, when it begins.
 */
public final class Observation implements AutoCloseable {
    private static volatile @Nullable Observation current;

    private final SearchObserver observer;

    private Observation(SearchObserver observer) {
        this.observer = observer;
    }

    /** Installs an observer, in place of any other, until the result is closed. */
    public static synchronized Observation start(SearchObserver observer) {
        Observation observation = new Observation(observer);
        current = observation;
        return observation;
    }

    /** Returns the observer that is installed, or null if there is none. */
    public static @Nullable SearchObserver observer() {
        Observation observation = current;
        return observation == null ? null : observation.observer;
    }

    @Override
    public void close() {
        synchronized (Observation.class) {
            if (current == this) {
                current = null;
            }
        }
    }
}
