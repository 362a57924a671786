package dev.tinsel.runner.host.worker;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Limits;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Request;
import java.util.List;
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

    private final Workers workers;
    private final WorkerSetup setup;
    private final Logger log;
    private @Nullable WorkerProcess worker;
    /** The plugin of the last request. */
    private @Nullable PuzzleRef guest;
    /** Whether the worker has served anyone else since it first ran a plugin. */
    private boolean shared;

    private volatile boolean cancelled;
    /** What has come for the current request: events, then its reply, a failure, or the exception that lost the worker. */
    private volatile BlockingQueue<Object> inbox = new LinkedBlockingQueue<>();

    public WorkerHost(Workers workers, Limits limits, Ticker ticker, Logger log) {
        this.workers = workers;
        this.setup = new WorkerSetup(limits, ticker);
        this.log = log;
    }

    @Override
    @SuppressWarnings("unchecked") // The worker answers each request with its own type of reply.
    public synchronized <R> R ask(Request<R> request, Consumer<Event> events) {
        Exchange exchange = new Exchange(request, events);
        Object reply = exchange.attempt();
        if (reply instanceof Failure failure && failure.kind() == Failure.Kind.CRASHED && shared) {
            log.debug("Another plugin may be to blame; trying once more in a fresh worker");
            refresh();
            reply = exchange.attempt();
        }
        if (reply instanceof Failure failure) {
            if (failure.kind() == Failure.Kind.CRASHED || failure.kind() == Failure.Kind.TIMEOUT) {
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

    private WorkerProcess workerFor(Request<?> request) {
        boolean staged = request.ref().source().staged();
        if (worker != null && worker.isStaged() != staged) {
            refresh();
        }
        if (worker == null) {
            log.debug("Starting a worker");
            worker = workers.start(setup.limits().memory(), staged);
        }
        shared |= guest != null && !guest.isSame(request.ref());
        // A scan runs no plugin code.
        if (!(request instanceof Request.Scan) && (guest == null || !guest.isSame(request.ref()))) {
            guest = request.ref();
            workers.relay().renew();
        }
        return worker;
    }

    /** One request's way through one worker or two. */
    private final class Exchange {
        private final Consumer<Event> events;
        /** What is left of the request, so that a second try repeats no part that has ended. */
        private Request<?> request;

        Exchange(Request<?> request, Consumer<Event> events) {
            this.request = request;
            this.events = events;
        }

        /** Returns the reply or a failure. */
        Object attempt() {
            BlockingQueue<Object> messages = new LinkedBlockingQueue<>();
            inbox = messages;
            requireWanted();
            WorkerProcess current = workerFor(request);
            current.send(setup, request, messages::add);
            try {
                return receive(current, messages);
            } catch (InterruptedException e) {
                refresh();
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted while waiting for a plugin");
            }
        }

        private Object receive(WorkerProcess current, BlockingQueue<Object> messages) throws InterruptedException {
            long timeout = setup.limits().timeoutMillis();
            String subject = Failure.subject(request.activity(), request);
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
                    subject = Failure.subject(began.activity(), request);
                }
                request = request.after(event);
                events.accept(event);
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
