package dev.tinsel.api.search;

import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * Where every search starts. Get one from {@link Context#search()}. Threads may share it.
 *
 * <pre>{@code
 * OptionalLong steps = context.search().from(start).bfs(graph).costTo(goal::equals);
 * }</pre>
 */
public final class Search {
    private final BooleanSupplier cancelled;
    private final AtomicLong expanded = new AtomicLong();

    private Search(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    /** Makes a kernel whose searches stop soon after the supplier returns true. */
    public static Search cancelledWhen(BooleanSupplier cancelled) {
        return new Search(cancelled);
    }

    /** Starts at one state. States must be immutable, with {@code equals} and {@code hashCode}; records are. */
    public <S> Start<S> from(S start) {
        return new Start<>(this, List.of(start));
    }

    /** Starts at several states at once, all at cost 0. */
    public <S> Start<S> fromAll(Collection<? extends S> starts) {
        return new Start<>(this, List.copyOf(starts));
    }

    /** Starts at states that are packed in a {@code long}, and never boxes one. */
    public PackedStart fromPacked(long... starts) {
        return new PackedStart(this, starts.clone(), PackedNumbering.SPARSE);
    }

    /** Starts at each of some cells of a grid, to learn the distances between them. */
    public MarksStart fromMarks(Grid grid, Collection<Point> marks) {
        return new MarksStart(this, grid, List.copyOf(marks));
    }

    /** Starts at a gate or a cell of a {@link Drift}, at a tick. */
    public TimedStart fromTick(long tick, Point start) {
        return new TimedStart(this, start, tick);
    }

    /** Returns how many states the searches from here have expanded. */
    public long statesExpanded() {
        return expanded.get();
    }

    /**
     * Stops the caller if the run is cancelled.
     *
     * @throws CancellationException if it is
     */
    public void checkCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("The run was cancelled");
        }
    }

    /** Counts a batch of work, and is the place where a search notices its cancellation. */
    void expanded(long states) {
        expanded.addAndGet(states);
        checkCancelled();
    }
}
