package dev.tinsel.runner.host;

/** Decides where plugin code runs. */
@FunctionalInterface
public interface HostFactory {
    Host open(Limits limits);

    /** Uses idle time to get the next host ready. */
    default void prepare() {}
}
