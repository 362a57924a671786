package dev.tinsel.runner.core.host;

import java.util.Optional;

/** Decides where plugin code runs. */
@FunctionalInterface
public interface HostFactory extends AutoCloseable {
    Host open(HostOptions options);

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
