package dev.tinsel.api.internal;

import org.jspecify.annotations.Nullable;

/**
 * An installed {@link SearchWatcher}. Until this is closed, the watcher sees every search in this JVM, even one from a
 * {@code Search} that a day made for itself. A search looks for the watcher once, when it begins.
 */
public final class Watch implements AutoCloseable {
    private static volatile @Nullable Watch current;

    private final SearchWatcher watcher;

    private Watch(SearchWatcher watcher) {
        this.watcher = watcher;
    }

    /** Installs a watcher, in place of any other, until the result is closed. */
    public static synchronized Watch start(SearchWatcher watcher) {
        Watch watch = new Watch(watcher);
        current = watch;
        return watch;
    }

    /** Announces a search; returns its trace, or null if nobody watches it. */
    public static @Nullable SearchTrace begin(Object source, String method) {
        Watch watch = current;
        return watch == null ? null : watch.watcher.begin(source, method);
    }

    @Override
    public void close() {
        synchronized (Watch.class) {
            if (current == this) {
                current = null;
            }
        }
    }
}
