package dev.tinsel.runner.worker;

import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Ref;
import dev.tinsel.runner.host.Request;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Serves requests in a worker JVM, and replaces it whenever a plugin has hung it, ended it or filled its heap. */
public final class WorkerHost implements Host {
    /** The worker reports a time-out itself, with the plugin's frames, unless it is too stuck to do so in this time. */
    private static final long GRACE_MILLIS = 5000;

    private final Workers workers;
    private final Limits limits;
    private final Logger log;
    private @Nullable WorkerProcess worker;
    /** The plugin of the last request. */
    private @Nullable Ref guest;
    /** Whether the worker has served anyone else since it first ran a plugin. */
    private boolean shared;

    public WorkerHost(Workers workers, Limits limits, Logger log) {
        this.workers = workers;
        this.limits = limits;
        this.log = log;
    }

    @Override
    @SuppressWarnings("unchecked") // The worker answers each request with its own type of reply.
    public synchronized <R> R ask(Request<R> request) {
        Object reply = attempt(request);
        if (reply instanceof Failure failure && failure.kind() == Failure.Kind.CRASHED && shared) {
            log.debug("Another plugin may be to blame; trying once more in a fresh worker");
            refresh();
            reply = attempt(request);
        }
        if (reply instanceof Failure failure) {
            if (failure.kind() == Failure.Kind.CRASHED || failure.kind() == Failure.Kind.TIMEOUT) {
                refresh();
            }
            throw new Fault(failure);
        }
        return (R) reply;
    }

    @Override
    public synchronized void refresh() {
        if (worker != null) {
            worker.stop();
        }
        worker = null;
        guest = null;
        shared = false;
    }

    @Override
    public void close() {
        refresh();
    }

    private Object attempt(Request<?> request) {
        WorkerProcess current = workerFor(request);
        FutureTask<Object> exchange = new FutureTask<>(() -> current.exchange(limits, request));
        Thread thread = new Thread(exchange, "exchange");
        thread.setDaemon(true);
        thread.start();
        try {
            try {
                return exchange.get(
                        request.allowanceMillis(limits.timeoutMillis()) + GRACE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                log.debug("Lost the worker: {}", String.valueOf(e.getCause()));
                return current.postMortem(request);
            } catch (TimeoutException e) {
                return Failure.timeout(request, limits.timeoutMillis(), List.of());
            }
        } catch (InterruptedException e) {
            refresh();
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a plugin");
        }
    }

    private WorkerProcess workerFor(Request<?> request) {
        if (worker == null) {
            log.debug("Starting a worker");
            worker = workers.start(limits.memory());
        }
        shared |= guest != null && !guest.isSame(request.ref());
        // A scan runs no plugin code.
        if (!(request instanceof Request.Scan) && (guest == null || !guest.isSame(request.ref()))) {
            guest = request.ref();
            workers.relay().renew();
        }
        return worker;
    }
}
