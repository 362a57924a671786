package dev.tinsel.runner.core.local;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.HotLine;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Probe;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.core.loading.AssertProbe;
import dev.tinsel.runner.support.base.Ticker;
import java.util.List;
import java.util.Map;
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
 * What one request is served with. Each call into the plugin runs on a new thread with a large stack and a time-out of its own.
 * When time is up the call is cancelled, interrupted and left behind; only ending the JVM stops one that ignores both.
 */
final class LocalWorker implements Worker {
    /** Room for 500,000 frames of 500 bytes. Only what a plugin uses is ever touched. */
    private static final long STACK_BYTES = 256L << 20;

    private static final long TICK_NANOS = 100_000_000;
    private static final long PROFILE_TICK_NANOS = 4_000_000;
    private static final int PROFILE_LINES = 8;

    /** Unless a profile is wanted, a step is sampled only once it has proved slow. A second later that tells enough. */
    private static final long SLOW_NANOS = 1_000_000_000;

    private final Request<?> request;
    private final CurrentSource current;
    private final Ticker ticker;
    private final long timeoutMillis;
    private final Consumer<Event> events;
    private final BooleanSupplier hostCancelled;
    private volatile boolean abandoned;
    private LongConsumer progress = nanos -> {};
    private Profile profile = new Profile();

    LocalWorker(
            Request<?> request,
            CurrentSource current,
            Ticker ticker,
            long timeoutMillis,
            Consumer<Event> events,
            BooleanSupplier hostCancelled) {
        this.request = request;
        this.current = current;
        this.ticker = ticker;
        this.timeoutMillis = timeoutMillis;
        this.events = events;
        this.hostCancelled = hostCancelled;
    }

    @Override
    public Ticker ticker() {
        return ticker;
    }

    @Override
    public LoadedSource source() {
        return current.get();
    }

    @Override
    public Solution solution() {
        return current.get().solution(request.ref().className());
    }

    @Override
    public void startInput() {
        current.startInput();
    }

    @Override
    public void reload() {
        current.unload();
    }

    @Override
    public void markUsed() {
        current.markUsed();
    }

    @Override
    public Map<Class<?>, Object> kept() {
        return current.kept();
    }

    @Override
    public void labelOutput(String label) {
        current.labelOutput(label);
    }

    @Override
    public boolean isCancelled() {
        return abandoned;
    }

    @Override
    public void tell(Event event) {
        events.accept(event);
    }

    @Override
    public void onProgress(LongConsumer action) {
        progress = action;
    }

    @Override
    public <T> T call(Supplier<T> code) {
        return run(request.subject(), timeoutMillis, null, code);
    }

    @Override
    public <T> T step(Event.Began began, long mostMillis, LongSupplier statesExpanded, Supplier<T> code) {
        List<Probe> probes = request.ref().probes();
        for (Probe probe : probes) {
            probe.reset();
        }
        tell(began);
        profile = new Profile();
        try {
            return run(
                    began.subject(request.ref().source()), Math.min(timeoutMillis, mostMillis), statesExpanded, code);
        } finally {
            if (!probes.isEmpty()) {
                tell(resultsOf(probes, began.part()));
            }
        }
    }

    private Event.ProbeResults resultsOf(List<Probe> probes, int part) {
        return new Event.ProbeResults(
                part,
                probes.stream().flatMap(probe -> probe.finding().stream()).toList(),
                probes.contains(AssertProbe.ON) && AssertProbe.wereEvaluated(),
                probes.contains(Probe.Profiling.ON) ? profile.hottest(PROFILE_LINES) : List.of());
    }

    private <T> T run(String subject, long millis, @Nullable LongSupplier statesExpanded, Supplier<T> code) {
        requireWanted();

        FutureTask<T> call = new FutureTask<>(() -> wordingFailures(subject, code));
        Thread thread = new Thread(null, call, "plugin", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            if (!await(call, thread, millis, statesExpanded)) {
                throw new PluginException(Failure.timeout(subject, millis, Failures.frames(Stacks.of(thread))));
            }
            // Its thread ends a moment after its result, and must not be taken for one that the plugin has left behind.
            thread.join();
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
            throws InterruptedException {
        long allowed = millis == HostOptions.NO_TIMEOUT
                ? Long.MAX_VALUE
                : TimeUnit.MILLISECONDS.toNanos(request.allowanceMillis(millis));
        boolean profiling = request.ref().probes().contains(Probe.Profiling.ON);
        long progressDue = TICK_NANOS;
        long start = System.nanoTime();
        for (long spent = 0; spent < allowed; spent = System.nanoTime() - start) {
            try {
                call.get(Math.min(profiling ? PROFILE_TICK_NANOS : TICK_NANOS, allowed - spent), TimeUnit.NANOSECONDS);
                return true;
            } catch (ExecutionException failed) {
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
