package dev.tinsel.runner.worker;

/**
 * How a worker is run. It is also the first message that one gets.
 *
 * @param timeoutMillis for each call
 * @param memory the heap's size as {@code -Xmx} takes it, or empty for the JVM's own choice
 * @param verbose whether plugins may log and print all they like
 */
public record Limits(long timeoutMillis, String memory, boolean verbose) {}
