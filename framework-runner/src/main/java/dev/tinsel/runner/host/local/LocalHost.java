package dev.tinsel.runner.host.local;

import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.Event;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Request;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Serves requests in this JVM. */
public final class LocalHost implements Host {
    private final Plugins plugins;
    private final Ticker ticker;
    private final long timeoutMillis;
    private final Runnable onNewPlugin;
    private Dispatcher dispatcher;
    private @Nullable PuzzleRef lastPlugin;
    private volatile boolean cancelled;

    /**
     * Makes a host for some plugins.
     *
     * @param onNewPlugin runs before each plugin that follows another, to give it a clean start
     */
    public LocalHost(Plugins plugins, Ticker ticker, long timeoutMillis, Runnable onNewPlugin) {
        this.plugins = plugins;
        this.ticker = ticker;
        this.timeoutMillis = timeoutMillis;
        this.onNewPlugin = onNewPlugin;
        this.dispatcher = new Dispatcher(plugins, ticker);
    }

    @Override
    @SuppressWarnings("unchecked") // The dispatcher answers each request with its own type of reply.
    public synchronized <R> R ask(Request<R> request, Consumer<Event> events) {
        if (lastPlugin == null || !lastPlugin.isSame(request.ref())) {
            lastPlugin = request.ref();
            onNewPlugin.run();
        }
        PluginCalls calls = new PluginCalls(request, timeoutMillis, events, () -> cancelled);
        try {
            return (R) dispatcher.serve(request, calls);
        } finally {
            if (calls.isCancelled()) {
                // The call that was left behind may still use the dispatcher's state.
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
        dispatcher = new Dispatcher(plugins, ticker);
    }

    @Override
    public void close() {
        plugins.close();
    }
}
