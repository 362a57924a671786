package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Request;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** One of several workers that run side by side. All that a request has printed is handed on before it returns. */
record SideHost(Host host, HeldPrints prints) implements Host {
    @Override
    public <R> R ask(Request<R> request, Consumer<Event> events) {
        try {
            R reply = host.ask(request, events);
            catchUp(request);
            return reply;
        } catch (PluginException e) {
            catchUp(request);
            throw e;
        }
    }

    @Override
    public void cancel() {
        host.cancel();
    }

    @Override
    public void refresh() {
        host.refresh();
    }

    @Override
    public void close() {
        host.close();
    }

    private void catchUp(Request<?> request) {
        try {
            prints.catchUp(host, request.ref());
        } catch (PluginException workerIsGone) {
            // Then its prints have been read to their end.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a plugin");
        }
    }
}
