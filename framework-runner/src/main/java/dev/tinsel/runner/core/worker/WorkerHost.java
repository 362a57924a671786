package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.support.base.Ticker;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** Serves requests in a worker JVM, and replaces it whenever a plugin has hung it, ended it or filled its heap. */
public final class WorkerHost implements Host {
    /** The worker reports a time-out itself, with the plugin's frames, unless it is too stuck to do so in this time. */
    private static final long GRACE_MILLIS = 10_000;

    /** One for each part of a request. */
    private static final int MOST_FRESH_WORKERS = 2;

    private final Workers workers;
    private final WorkerSetup setup;
    private final Logger log;
    private @Nullable WorkerProcess worker;
    /** The worker before it, until that is cleared up. */
    private @Nullable WorkerProcess killed;
    /** The plugin of the last request. */
    private @Nullable PuzzleRef lastPlugin;
    /** Whether the worker has run more than one plugin, so that a crash may be an earlier one's fault. */
    private boolean shared;

    private volatile boolean cancelled;
    /** What has come for the current request: events, then its reply, a failure, or the exception that lost the worker. */
    private volatile BlockingQueue<Object> inbox = new LinkedBlockingQueue<>();

    public WorkerHost(Workers workers, HostOptions options, Ticker ticker, Logger log) {
        this.workers = workers;
        this.setup = new WorkerSetup(options, ticker);
        this.log = log;
    }

    @Override
    @SuppressWarnings("unchecked") // The worker answers each request with its own type of reply.
    public synchronized <R> R ask(Request<R> request, Consumer<Event> events) {
        Exchange exchange = new Exchange(request, events);
        Object reply = exchange.attempt(request);
        if (isFailure(reply, Failure.Kind.CRASHED) && shared) {
            log.debug("Another plugin may be to blame; trying once more in a fresh worker");
            refresh();
            // From the start, since part 2 may need what part 1 left in its classes.
            reply = exchange.attempt(request);
        }
        for (int tries = 0; isFailure(reply, Failure.Kind.NEEDS_FRESH_JVM) && tries < MOST_FRESH_WORKERS; tries++) {
            refresh();
            reply = exchange.attempt(exchange.rest);
        }
        if (reply instanceof Failure failure) {
            if (failure.kind() != Failure.Kind.BAD_INPUT && failure.kind() != Failure.Kind.FAILED) {
                refresh();
            }
            throw new PluginException(failure);
        }
        return (R) reply;
    }

    @Override
    public void cancel() {
        cancelled = true;
        inbox.add("wake up");
    }

    @Override
    public synchronized void refresh() {
        if (worker != null) {
            worker.kill();
            killed = worker;
        }
        worker = null;
        lastPlugin = null;
        shared = false;
    }

    @Override
    public synchronized void close() {
        refresh();
        clearUp();
    }

    private void clearUp() {
        if (killed != null) {
            killed.clearUp();
            killed = null;
        }
    }

    private static boolean isFailure(Object reply, Failure.Kind kind) {
        return reply instanceof Failure failure && failure.kind() == kind;
    }

    private WorkerProcess workerFor(Request<?> request) {
        WorkerOptions wanted = new WorkerOptions(
                setup.options().memory(), request.ref().source().agent());
        // One that is not idle has lost the way for its prints: a plugin has closed that.
        if (worker != null && !(worker.isIdle() && worker.options().serves(wanted))) {
            refresh();
        }
        if (worker == null) {
            clearUp();
            log.debug("Starting a worker");
            worker = workers.start(wanted);
        }
        shared |= lastPlugin != null && !lastPlugin.isSame(request.ref());
        // A request about a whole source runs no plugin code.
        if (!request.ref().className().isEmpty()) {
            lastPlugin = request.ref();
        }
        return worker;
    }

    /** One request's way through one worker or several. */
    private final class Exchange {
        private final Consumer<Event> events;
        private final Set<Integer> partsTold = new HashSet<>();

        /** What is left of the request after the events of the latest attempt. */
        private Request<?> rest;

        Exchange(Request<?> request, Consumer<Event> events) {
            this.rest = request;
            this.events = events;
        }

        /** Returns the reply or a failure. A part that an earlier attempt has told of is not told again. */
        Object attempt(Request<?> request) {
            rest = request;
            BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
            inbox = messages;
            requireWanted();
            WorkerProcess current = workerFor(request);
            current.send(setup, request, messages::add);
            try {
                return receive(request, current, messages);
            } catch (InterruptedException e) {
                refresh();
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted while waiting for a plugin");
            }
        }

        private Object receive(Request<?> request, WorkerProcess current, BlockingQueue<Object> messages)
                throws InterruptedException {
            long timeout = setup.options().timeoutMillis();
            String subject = request.subject();
            while (true) {
                Object message = messages.poll(request.allowanceMillis(timeout) + GRACE_MILLIS, TimeUnit.MILLISECONDS);
                requireWanted();
                if (message == null) {
                    return Failure.timeout(subject, timeout, List.of());
                }
                if (message instanceof Exception lost) {
                    log.debug("Lost the worker: {}", String.valueOf(lost));
                    return current.postMortem(subject);
                }
                if (!(message instanceof Event event)) {
                    return message;
                }
                if (event instanceof Event.Began began) {
                    subject = began.subject(request.ref().source());
                }
                rest = rest.after(event);
                if (!(event instanceof Event.Solved solved) || partsTold.add(solved.part())) {
                    events.accept(event);
                }
            }
        }

        private void requireWanted() {
            if (cancelled) {
                refresh();
                throw new CancellationException("The run was cancelled");
            }
        }
    }
}
