package dev.tinsel.runner.watch;

import dev.tinsel.runner.support.base.Daemons;
import dev.tinsel.runner.support.base.UserError;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Waits for the first change to some files, on a thread of its own. It polls: the JDK's watch service cannot wait for a
 * folder that does not exist yet, and takes seconds on macOS.
 */
final class Changes implements AutoCloseable {
    /** How long an editor's files must be still before they count as written. */
    static final Duration SAVED = Duration.ofMillis(5);

    /** The same for a build, which writes many files. */
    static final Duration BUILT = Duration.ofMillis(250);

    private static final long LEAST_PAUSE_NANOS = 15_000_000;
    private static final long MOST_PAUSE_NANOS = 500_000_000;

    /** The pause is this many times as long as a poll, so that a large project costs little of a core. */
    private static final int PAUSE_PER_POLL = 10;

    private record Watched(Supplier<String> stamp, String first, Duration quiet) {}

    private final List<Watched> watched = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> seen = new CompletableFuture<>();
    private final FutureTask<Boolean> settled = new FutureTask<>(this::poll);

    Changes() {
        Daemons.start("watch", settled);
    }

    /**
     * Watches some files from now on, so call this before reading them.
     *
     * @param stamp gives a text that differs once they change
     * @param quiet how long they must then be still
     */
    void watch(Supplier<String> stamp, Duration quiet) {
        watched.add(new Watched(stamp, read(stamp), quiet));
    }

    /** Runs an action as soon as a change is seen or the polling fails, or now if that has happened. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows the action.
    void onChange(Runnable action) {
        seen.thenRun(action);
    }

    boolean isChanged() {
        return seen.isDone();
    }

    /** Returns once a change is over, and throws whatever has ended the polling before that. */
    void await() throws InterruptedException {
        try {
            settled.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException("Watching for changes has failed", e.getCause());
        }
    }

    @Override
    public void close() {
        settled.cancel(true);
    }

    private boolean poll() throws InterruptedException {
        Watched files;
        try {
            files = firstChanged();
        } finally {
            if (!settled.isCancelled()) {
                seen.complete(true);
            }
        }
        String before;
        String now = read(files.stamp());
        do {
            before = now;
            Thread.sleep(files.quiet().toMillis());
            now = read(files.stamp());
        } while (!now.equals(before));
        return true;
    }

    /** Goes by the quicker of the last two polls, since one may have been held up by a busy machine. */
    private Watched firstChanged() throws InterruptedException {
        long lastPoll = 0;
        while (true) {
            long start = System.nanoTime();
            for (Watched files : watched) {
                if (!read(files.stamp()).equals(files.first())) {
                    return files;
                }
            }
            long poll = System.nanoTime() - start;
            long pause = PAUSE_PER_POLL * Math.min(poll, lastPoll);
            TimeUnit.NANOSECONDS.sleep(Math.max(LEAST_PAUSE_NANOS, Math.min(MOST_PAUSE_NANOS, pause)));
            lastPoll = poll;
        }
    }

    private static String read(Supplier<String> stamp) {
        try {
            return stamp.get();
        } catch (UserError unreadable) {
            return unreadable.text();
        }
    }
}
