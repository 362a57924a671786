package dev.tinsel.runner.core.local;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.support.base.Ticker;
import java.util.function.Consumer;
import javax.inject.Inject;

/** Serves requests in this JVM, be it a worker's or the runner's. {@link LocalHostComponent} makes one. */
final class LocalHost implements Host {
    private final CurrentSource source;
    private final Ticker ticker;
    private final HostOptions options;
    private volatile boolean cancelled;

    @Inject
    LocalHost(CurrentSource source, Ticker ticker, HostOptions options) {
        this.source = source;
        this.ticker = ticker;
        this.options = options;
    }

    @Override
    public synchronized <R> R ask(Request<R> request, Consumer<Event> events) {
        source.turnTo(request.ref());
        LocalWorker worker = new LocalWorker(request, source, ticker, options.timeoutMillis(), events, () -> cancelled);
        try {
            return request.serve(worker);
        } finally {
            if (worker.isCancelled()) {
                // The call that was left behind may still use what was kept.
                refresh();
            }
        }
    }

    @Override
    public void cancel() {
        cancelled = true;
    }

    @Override
    public synchronized void refresh() {
        source.kept().clear();
    }

    @Override
    public void close() {
        source.close();
    }
}
