package dev.tinsel.runner.host;

import dev.tinsel.runner.plugin.Plugins;
import dev.tinsel.runner.timing.Ticker;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Serves requests in this JVM, each on a new thread with a large stack. When time is up the call is cancelled,
 * interrupted and left behind; only ending the JVM can stop one that ignores both.
 */
public final class LocalHost implements Host {
    /** A time-out that never comes. */
    public static final long NO_TIMEOUT = 0;

    /** Room for 500,000 frames of 500 bytes. Only what a plugin uses is ever touched. */
    private static final long STACK_BYTES = 256L << 20;

    private final Plugins plugins;
    private final Ticker ticker;
    private final long timeoutMillis;
    private Dispatcher dispatcher;

    public LocalHost(Plugins plugins, Ticker ticker, long timeoutMillis) {
        this.plugins = plugins;
        this.ticker = ticker;
        this.timeoutMillis = timeoutMillis;
        this.dispatcher = new Dispatcher(plugins, ticker);
    }

    @Override
    @SuppressWarnings("unchecked") // The dispatcher answers each request with its own type of reply.
    public synchronized <R> R ask(Request<R> request) {
        Call call = new Call(dispatcher, request);
        Thread thread = new Thread(null, call, "plugin", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            thread.join(timeoutMillis == NO_TIMEOUT ? 0 : request.allowanceMillis(timeoutMillis));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            abandon(call, thread);
            throw new CancellationException("Interrupted while waiting for a plugin");
        }
        Object result = call.result;
        if (thread.isAlive()) {
            result = Failure.timeout(request, timeoutMillis, Blame.frames(thread.getStackTrace()));
            abandon(call, thread);
        } else if (result == null) {
            result = Failure.of(
                    Failure.Kind.CRASHED, Failure.subject(request) + " threw something that cannot be shown.");
        }
        if (result instanceof Failure failure) {
            throw new Fault(failure);
        }
        return (R) result;
    }

    @Override
    public synchronized void refresh() {
        dispatcher = new Dispatcher(plugins, ticker);
    }

    @Override
    public void close() {
        plugins.close();
    }

    private void abandon(Call call, Thread thread) {
        call.cancelled = true;
        thread.interrupt();
        refresh();
    }

    private static final class Call implements Runnable, BooleanSupplier {
        private final Dispatcher dispatcher;
        private final Request<?> request;
        private volatile boolean cancelled;
        private volatile @Nullable Object result;

        Call(Dispatcher dispatcher, Request<?> request) {
            this.dispatcher = dispatcher;
            this.request = request;
        }

        @Override
        public void run() {
            try {
                result = dispatcher.serve(request, this);
            } catch (Throwable thrown) {
                result = Blame.of(request, thrown);
            }
        }

        @Override
        public boolean getAsBoolean() {
            return cancelled;
        }
    }
}
