package dev.tinsel.runner.host.local;

import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.HotLine;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Probe;
import dev.tinsel.runner.host.Request;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The calls into a plugin that one request makes, each on a new thread with a large stack and a time-out of its own.
 * When time is up the call is cancelled, interrupted and left behind; only ending the JVM stops one that ignores both.
 */
final class PluginCalls {
    /** Room for 500,000 frames of 500 bytes. Only what a plugin uses is ever touched. */
    private static final long STACK_BYTES = 256L << 20;

    private static final long TICK_NANOS = 100_000_000;
    private static final long PROFILE_TICK_NANOS = 4_000_000;

    /** Unless a profile is wanted, a step is sampled only once it has proved slow. A second later that tells enough. */
    private static final long SLOW_NANOS = 1_000_000_000;

    private final Request<?> request;
    private final long timeoutMillis;
    private final Consumer<Event> events;
    private final BooleanSupplier hostCancelled;
    private volatile boolean abandoned;
    private LongConsumer progress = nanos -> {};
    private Profile profile = new Profile();

    PluginCalls(Request<?> request, long timeoutMillis, Consumer<Event> events, BooleanSupplier hostCancelled) {
        this.request = request;
        this.timeoutMillis = timeoutMillis;
        this.events = events;
        this.hostCancelled = hostCancelled;
    }

    /** Tells the plugin's code whether to stop. */
    boolean isCancelled() {
        return abandoned;
    }

    /** Passes on an event. It is out when this returns, even if the next call ends the JVM. */
    void tell(Event event) {
        events.accept(event);
    }

    /** @param action gets the time that a step has run, whenever it tells of its progress; it may make a call itself */
    void onProgress(LongConsumer action) {
        progress = action;
    }

    /** Returns the samples of the latest step. */
    Profile profile() {
        return profile;
    }

    /** Makes the request's only call. */
    <T> T call(Supplier<T> code) {
        return run(request.activity(), timeoutMillis, null, code);
    }

    /**
     * Makes one of several calls, and tells of its beginning and its progress.
     *
     * @param mostMillis counts where it is shorter than the usual time-out; without that, as under a debugger, it does not
     */
    <T> T step(Event.Began began, long mostMillis, LongSupplier statesExpanded, Supplier<T> code) {
        tell(began);
        profile = new Profile();
        return run(began.activity(), Math.min(timeoutMillis, mostMillis), statesExpanded, code);
    }

    private <T> T run(String activity, long millis, @Nullable LongSupplier statesExpanded, Supplier<T> code) {
        requireWanted();
        String subject = Failure.subject(activity, request);
        FutureTask<T> call = new FutureTask<>(() -> wordingFailures(subject, code));
        Thread thread = new Thread(null, call, "plugin", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            if (!await(call, thread, millis, statesExpanded)) {
                throw new PluginException(Failure.timeout(subject, millis, Failures.frames(Stacks.of(thread))));
            }
            return call.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof PluginException worded
                    ? worded
                    : new PluginException(
                            Failure.of(Failure.Kind.CRASHED, subject + " threw something that cannot be shown."));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a plugin");
        } finally {
            if (!call.isDone()) {
                abandoned = true;
                thread.interrupt();
            }
        }
    }

    /** Tells whether the call ended in time. Its result decides that, not its thread, which ends a little later. */
    private boolean await(FutureTask<?> call, Thread thread, long millis, @Nullable LongSupplier statesExpanded)
            throws ExecutionException, InterruptedException {
        long allowed = millis == Limits.NO_TIMEOUT
                ? Long.MAX_VALUE
                : TimeUnit.MILLISECONDS.toNanos(request.allowanceMillis(millis));
        boolean profiling = request.ref().source().probes().contains(Probe.PROFILE);
        long progressDue = TICK_NANOS;
        long start = System.nanoTime();
        for (long spent = 0; spent < allowed; spent = System.nanoTime() - start) {
            try {
                call.get(Math.min(profiling ? PROFILE_TICK_NANOS : TICK_NANOS, allowed - spent), TimeUnit.NANOSECONDS);
                return true;
            } catch (TimeoutException stillRunning) {
                requireWanted();
                long nanos = System.nanoTime() - start;
                if (statesExpanded != null && (profiling || nanos >= SLOW_NANOS)) {
                    profile.sample(thread);
                }
                if (statesExpanded != null && (!profiling || nanos >= progressDue)) {
                    progressDue = nanos + TICK_NANOS;
                    List<HotLine> hottest = nanos >= 2 * SLOW_NANOS ? profile.hottest(1) : List.of();
                    tell(new Event.Progress(
                            nanos, statesExpanded.getAsLong(), hottest.isEmpty() ? null : hottest.get(0)));
                    progress.accept(nanos);
                }
            }
        }
        return call.isDone();
    }

    private <T> T wordingFailures(String subject, Supplier<T> code) {
        try {
            return code.get();
        } catch (Throwable thrown) {
            throw new PluginException(Failures.of(request, subject, thrown));
        }
    }

    private void requireWanted() {
        if (hostCancelled.getAsBoolean()) {
            throw new CancellationException("The run was cancelled");
        }
    }
}
