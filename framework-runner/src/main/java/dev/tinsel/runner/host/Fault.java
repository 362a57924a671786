package dev.tinsel.runner.host;

/** A {@link Failure} on its way to whoever reports it. */
public final class Fault extends RuntimeException {
    private final transient Failure failure;

    public Fault(Failure failure) {
        super(failure.message(), null, false, false);
        this.failure = failure;
    }

    public Failure failure() {
        return failure;
    }
}
