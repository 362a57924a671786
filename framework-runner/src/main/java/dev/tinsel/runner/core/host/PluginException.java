package dev.tinsel.runner.core.host;

/** A {@link Failure} on its way to whoever reports it. */
public final class PluginException extends RuntimeException {
    private final transient Failure failure;

    public PluginException(Failure failure) {
        super(failure.message(), null, false, false);
        this.failure = failure;
    }

    /** Makes one whose message says why a plugin cannot be loaded or breaks the API's contract, and how to mend it. */
    public PluginException(String message) {
        this(Failure.of(Failure.Kind.FAILED, message));
    }

    public Failure failure() {
        return failure;
    }
}
