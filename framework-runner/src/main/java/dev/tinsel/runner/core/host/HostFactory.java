package dev.tinsel.runner.core.host;

import java.util.Optional;
import java.util.function.Consumer;

/** Decides where plugin code runs. */
@FunctionalInterface
public interface HostFactory extends AutoCloseable {
    Host open(HostOptions options);

    /** Opens one of several that run side by side. What its plugins print is not shown, but handed on as actions that show it. */
    default Host openBesideOthers(HostOptions options, Consumer<Runnable> prints) {
        return open(options);
    }

    /**
     * Gets the first host ready, on a guess at what it will need. A wrong guess costs only time.
     *
     * @param agent see {@link Loadable#agent}
     */
    default void startAhead(HostOptions options, Optional<String> agent) {}

    /** Uses idle time to get a host like the last one ready, which serves a request again and again until it is needed. */
    default void warmUpWith(Request<?> exercise) {}

    @Override
    default void close() {}
}
