package dev.tinsel.runner.watch;

import dev.tinsel.runner.base.UserError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Waits for the first change to some files, on a thread of its own. It polls: the JDK's watch service cannot wait for a
 * folder that does not exist yet, and takes seconds on macOS.
 */
public final class Changes implements AutoCloseable {
    /** How long an editor's files must be still before they count as written. */
    public static final Duration SAVED = Duration.ofMillis(5);

    /** The same for a build, which writes many files. */
    public static final Duration BUILT = Duration.ofMillis(250);

    private static final long LEAST_PAUSE_NANOS = 15_000_000;

    /** Polling a large project takes at most about a twentieth of a core. */
    private static final int PAUSE_PER_POLL = 20;

    private record Watched(Supplier<String> stamp, String first, Duration quiet) {}

    private final List<Watched> watched = new CopyOnWriteArrayList<>();
    private final CountDownLatch settled = new CountDownLatch(1);
    private final List<Runnable> actions = new ArrayList<>();
    private final Thread poller = new Thread(this::poll, "watch");
    private boolean changed;

    Changes() {
        poller.setDaemon(true);
        poller.start();
    }

    /** Takes what differs once some files change. It is first asked now, so call this before reading them. */
    public void watch(Supplier<String> stamp, Duration quiet) {
        watched.add(new Watched(stamp, read(stamp), quiet));
    }

    /** Runs an action as soon as a change is seen, or now if one has been. */
    public synchronized void onChange(Runnable action) {
        if (changed) {
            action.run();
        } else {
            actions.add(action);
        }
    }

    synchronized boolean isChanged() {
        return changed;
    }

    /** Looks at the files now, on the caller's thread, and so sees a change that the next poll would. */
    public boolean areAsFirstSeen() {
        return watched.stream().allMatch(files -> read(files.stamp()).equals(files.first()));
    }

    /** Returns once a change is over. */
    void await() throws InterruptedException {
        settled.await();
    }

    @Override
    public void close() {
        poller.interrupt();
    }

    private void poll() {
        try {
            Watched files = firstChanged();
            synchronized (this) {
                changed = true;
                actions.forEach(Runnable::run);
            }
            String before;
            String now = read(files.stamp());
            do {
                before = now;
                Thread.sleep(files.quiet().toMillis());
                now = read(files.stamp());
            } while (!now.equals(before));
            settled.countDown();
        } catch (InterruptedException closed) {
            // Nobody waits any more.
        }
    }

    private Watched firstChanged() throws InterruptedException {
        for (long quickest = Long.MAX_VALUE; ; ) {
            long start = System.nanoTime();
            int count = watched.size();
            for (Watched files : watched) {
                if (!read(files.stamp()).equals(files.first())) {
                    return files;
                }
            }
            // A poll that a busy machine held up says nothing about the project's size.
            long spent = System.nanoTime() - start;
            quickest = count < 2 ? quickest : Math.min(spent, quickest == Long.MAX_VALUE ? spent : 2 * quickest);
            TimeUnit.NANOSECONDS.sleep(
                    Math.max(LEAST_PAUSE_NANOS, quickest == Long.MAX_VALUE ? 0 : PAUSE_PER_POLL * quickest));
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
