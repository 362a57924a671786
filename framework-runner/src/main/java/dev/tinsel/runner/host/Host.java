package dev.tinsel.runner.host;

/** Runs plugin code, one request at a time. */
public interface Host extends AutoCloseable {
    /**
     * Serves a request.
     *
     * @throws Fault if the plugin or its input is at fault; the host is then ready for the next request
     */
    <R> R ask(Request<R> request);

    /** Makes the next request meet as fresh a JVM as this host can offer. */
    void refresh();

    @Override
    void close();
}
