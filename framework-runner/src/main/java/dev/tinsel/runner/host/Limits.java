package dev.tinsel.runner.host;

/**
 * How plugins are run.
 *
 * @param timeoutMillis for each call, or {@link #NO_TIMEOUT}
 * @param memory the worker's heap as {@code -Xmx} takes it, or empty for the JVM's own choice
 * @param verbose whether plugins may log and print all they like
 * @param inProcess whether they run in the runner's own JVM
 * @param withAgent whether the worker gets the Java agent that adopted days need. It slows the worker's start.
 */
public record Limits(long timeoutMillis, String memory, boolean verbose, boolean inProcess, boolean withAgent) {
    /** A time-out that never comes. */
    public static final long NO_TIMEOUT = 0;
}
