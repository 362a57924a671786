package dev.tinsel.runner.core.host;

/**
 * How plugins are run.
 *
 * @param timeoutMillis for each call, or {@link #NO_TIMEOUT}
 * @param memory the worker's heap as {@code -Xmx} takes it, or empty for the JVM's own choice
 * @param verbose whether plugins may log and print all they like
 * @param inProcess whether they run in the runner's own JVM
 */
public record HostOptions(long timeoutMillis, String memory, boolean verbose, boolean inProcess) {
    /** A time-out that never comes. */
    public static final long NO_TIMEOUT = 0;

    /** A worker with the JVM's own heap, and no time-out. */
    public static final HostOptions UNLIMITED = new HostOptions(NO_TIMEOUT, "", false, false);

    /** Returns the bytes that a size such as {@code 256m} stands for. */
    public static long bytesOf(String memory) {
        int last = memory.length() - 1;
        return Long.parseLong(memory.substring(0, last)) << (10 * (1 + "kmg".indexOf(memory.charAt(last))));
    }
}
