package dev.tinsel.runner.core.loading;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Makes a plugin's loader the context loader, where {@code ServiceLoader} looks. Threads that the plugin starts inherit
 * it; those of the common pool serve one plugin after another, so they are made here and follow the current one.
 */
public final class ContextLoader implements ForkJoinPool.ForkJoinWorkerThreadFactory {
    private static volatile ClassLoader current = ClassLoader.getSystemClassLoader();

    /** Has an effect only before the JVM first uses the common pool. */
    public static void serveCommonPool() {
        System.setProperty("java.util.concurrent.ForkJoinPool.common.threadFactory", ContextLoader.class.getName());
    }

    public static ClassLoader current() {
        return current;
    }

    public static void set(ClassLoader loader) {
        Thread.currentThread().setContextClassLoader(loader);
        current = loader;
    }

    @Override
    public ForkJoinWorkerThread newThread(ForkJoinPool pool) {
        return new ForkJoinWorkerThread(pool) {
            @Override
            public ClassLoader getContextClassLoader() {
                return current;
            }
        };
    }
}
