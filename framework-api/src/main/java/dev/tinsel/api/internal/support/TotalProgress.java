package dev.tinsel.api.internal.support;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** The state count and the cancellation that all searches of one {@code Search} share. It is thread-safe. */
public final class TotalProgress {
    private final Object source;
    private final BooleanSupplier cancelled;
    private final AtomicLong expanded = new AtomicLong();
    /** See {@link Progress#expectedStates}. Any value is sound, so threads need not agree on it. */
    int expectedStates = Capacity.FIRST;

    /**
     * Starts counting at 0.
     *
     * @param source the {@code Search}, by which an observer tells its searches from others
     * @param cancelled tells whether the searches should stop
     */
    public TotalProgress(Object source, BooleanSupplier cancelled) {
        this.source = source;
        this.cancelled = cancelled;
    }

    /** Returns the count. A running search reports in batches, so its latest states may be missing. */
    public long statesExpanded() {
        return expanded.get();
    }

    /** Throws a {@link CancellationException} if the run is cancelled. */
    public void checkCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("The run was cancelled");
        }
    }

    Object source() {
        return source;
    }

    /** Counts a batch of expanded states, and then checks for cancellation. */
    public void add(long states) {
        expanded.addAndGet(states);
        checkCancelled();
    }
}
