package dev.tinsel.runner.core.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.loading.NativeLibraries;
import dev.tinsel.runner.support.terminal.PluginOutput;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The JVM that plugins use one after another. It puts back what one has changed, and notices what cannot be put back: a
 * thread that still runs.
 */
public final class SharedJvm {
    /** A thread that has been told to end gets this long to do so. */
    private static final long GRACE_NANOS = 20_000_000;

    private final @Nullable OutputStream output;
    private final boolean isWorker;
    private Set<Thread> ownThreads = Set.of();
    private Runnable undo = () -> {};

    private SharedJvm(@Nullable OutputStream output, boolean isWorker) {
        this.output = output;
        this.isWorker = isWorker;
    }

    /** Returns that of a worker, which is replaced when it cannot be tidied. Plugins print to some output. */
    public static SharedJvm ofWorker(OutputStream output) {
        NativeLibraries.askForFreshJvms();
        return new SharedJvm(output, true);
    }

    /** Returns the runner's own, which must go on whatever is left in it. Plugins print to some output. */
    public static SharedJvm ofRunner(OutputStream output) {
        return new SharedJvm(output, false);
    }

    /** Returns that of a program which calls Tinsel. It must go on too, and keeps its standard streams. */
    public static SharedJvm ofCaller() {
        return new SharedJvm(null, false);
    }

    /** Gives a plugin that follows another new streams: no input, and an output that stays open. */
    void newStreams() {
        if (output != null) {
            PrintStream prints = new PrintStream(output, true, UTF_8) {
                @Override
                public void close() {
                    flush();
                }
            };
            prints.print(PluginOutput.NEXT_PLUGIN);
            System.setOut(prints);
            System.setErr(prints);
            System.setIn(InputStream.nullInputStream());
        }
    }

    void labelOutput(String label) {
        if (output != null) {
            new PrintStream(output, true, UTF_8).writeBytes(PluginOutput.labelled(label));
        }
    }

    /** Notes how things are, before a plugin's classes are loaded. */
    void remember() {
        ownThreads = isWorker ? liveThreads() : Set.of();
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        Locale display = Locale.getDefault(Locale.Category.DISPLAY);
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        // Finding the system's zone is slow. A worker has no other, and setting null brings it back.
        TimeZone zone = isWorker ? null : TimeZone.getDefault();
        Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        undo = () -> {
            System.setProperties(properties);
            Locale.setDefault(locale);
            Locale.setDefault(Locale.Category.DISPLAY, display);
            Locale.setDefault(Locale.Category.FORMAT, format);
            TimeZone.setDefault(zone);
            Thread.setDefaultUncaughtExceptionHandler(handler);
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        };
    }

    /**
     * Makes things as they were last remembered.
     *
     * @throws PluginException if this is a worker, and something of the plugin's is still running
     */
    void restore() {
        long start = System.nanoTime();
        while (isWorker && hasLeftovers()) {
            if (System.nanoTime() - start > GRACE_NANOS) {
                throw new PluginException(
                        Failure.of(Failure.Kind.NEEDS_FRESH_JVM, "Earlier code has left a thread running."));
            }
            LockSupport.parkNanos(GRACE_NANOS / 100);
        }
        undo.run();
        undo = () -> {};
    }

    /** The common pool's threads stay for good, and count only while it has a task. */
    private boolean hasLeftovers() {
        for (Thread thread : liveThreads()) {
            boolean busy = (thread instanceof ForkJoinWorkerThread pooled
                            && pooled.getPool().equals(ForkJoinPool.commonPool()))
                    ? !pooled.getPool().isQuiescent()
                    : !ownThreads.contains(thread);
            if (busy) {
                return true;
            }
        }
        return false;
    }

    private static Set<Thread> liveThreads() {
        ThreadGroup all = Thread.currentThread().getThreadGroup();
        while (all.getParent() != null) {
            all = all.getParent();
        }
        Thread[] threads = new Thread[2 * all.activeCount()];
        return Set.of(Arrays.copyOf(threads, all.enumerate(threads)));
    }
}
