package dev.tinsel.runner.core;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.Request;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens its host at the first request, so that a command without one pays for none. */
final class LazyHost implements Host {
    private final Supplier<Host> opener;
    private @Nullable Host host;
    private boolean cancelled;

    LazyHost(Supplier<Host> opener) {
        this.opener = opener;
    }

    @Override
    public <R> R ask(Request<R> request, Consumer<Event> events) {
        return open().ask(request, events);
    }

    @Override
    public synchronized void cancel() {
        cancelled = true;
        opened().ifPresent(Host::cancel);
    }

    @Override
    public void refresh() {
        opened().ifPresent(Host::refresh);
    }

    @Override
    public void close() {
        opened().ifPresent(Host::close);
    }

    private synchronized Optional<Host> opened() {
        return Optional.ofNullable(host);
    }

    private synchronized Host open() {
        if (cancelled) {
            throw new CancellationException("The run was cancelled");
        }
        if (host == null) {
            host = opener.get();
        }
        return host;
    }
}
