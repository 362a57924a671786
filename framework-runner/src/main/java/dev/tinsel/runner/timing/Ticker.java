package dev.tinsel.runner.timing;

/** The clock that times plugins. */
@FunctionalInterface
public interface Ticker {
    /** Returns nanoseconds since some fixed moment. */
    long nanos();
}
