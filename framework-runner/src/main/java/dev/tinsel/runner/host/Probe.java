package dev.tinsel.runner.host;

/** A way to observe the user's own code while it runs. */
public enum Probe {
    /** Notes where {@code int} or {@code long} arithmetic first wraps. */
    OVERFLOW,
    /** Switches {@code assert} on. */
    ASSERT,
    /** Samples often which line is running. */
    PROFILE
}
