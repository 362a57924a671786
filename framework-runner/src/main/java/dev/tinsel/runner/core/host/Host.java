package dev.tinsel.runner.core.host;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Runs plugin code, one request at a time. */
public interface Host extends AutoCloseable {
    /**
     * Serves a request, and hands on its events as they happen, on the calling thread. What it prints is out before
     * this returns.
     *
     * @throws PluginException if the plugin or its input is at fault; the host is then ready for the next request
     * @throws CancellationException once the host is cancelled
     */
    <R> R ask(Request<R> request, Consumer<Event> events);

    /** Serves a request whose events are of no interest. */
    default <R> R ask(Request<R> request) {
        return ask(request, event -> {});
    }

    /** Ends the request that is being served, and refuses all later ones. Any thread may call it. */
    void cancel();

    /** Makes the next request meet as fresh a JVM as this host can offer. Nothing of the old one prints after this. */
    void refresh();

    @Override
    void close();
}
