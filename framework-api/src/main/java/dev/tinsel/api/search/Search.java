package dev.tinsel.api.search;

import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.numbering.PackedNumbering;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Where every search starts. Get one from {@link Context#search()}. Threads may share it. */
public final class Search {
    private final TotalProgress total;

    private Search(BooleanSupplier cancelled) {
        total = new TotalProgress(this, cancelled);
    }

    /**
     * Makes a kernel whose searches stop soon after the supplier returns true.
     *
     * <pre>{@code
     * long deadline = System.nanoTime() + 1_000_000_000;
     * Search forOneSecond = Search.cancelledWhen(() -> System.nanoTime() - deadline > 0);
     * }</pre>
     */
    public static Search cancelledWhen(BooleanSupplier cancelled) {
        return new Search(cancelled);
    }

    /**
     * Starts at one state. States must be immutable, with {@code equals} and {@code hashCode}; records are. A
     * search throws {@link IllegalArgumentException} if a state is an array, or if a record without an {@code equals} of
     * its own holds different arrays in different states.
     *
     * <pre>{@code
     * Graph<Integer> moves = (n, next) -> List.of(n + 1, n * 3).forEach(next);
     * OptionalLong fewest = search.from(1).bfs(moves).costTo(n -> n == 10); // OptionalLong[3]
     * }</pre>
     */
    public <S> Start<S> from(S start) {
        return new Start<>(total, List.of(start));
    }

    /**
     * Starts at several states at once, all at cost 0.
     *
     * <pre>{@code
     * Graph<Integer> moves = (n, next) -> List.of(n + 1, n * 3).forEach(next);
     * OptionalLong fewest = search.fromAll(List.of(1, 9)).bfs(moves).costTo(n -> n == 10); // OptionalLong[1]
     * }</pre>
     */
    public <S> Start<S> fromAll(Collection<? extends S> starts) {
        return new Start<>(total, List.copyOf(starts));
    }

    /**
     * Starts at states that are packed in a {@code long}. The search never boxes one.
     *
     * <pre>{@code
     * PackedGraph moves = (n, next) -> LongStream.of(n + 1, n * 3).forEach(next);
     * OptionalLong fewest = search.fromPacked(1).bfs(moves).costTo(n -> n == 10); // OptionalLong[3]
     * }</pre>
     */
    public PackedStart fromPacked(long... starts) {
        return new PackedStart(total, starts.clone(), PackedNumbering.SPARSE);
    }

    /**
     * Starts at each of some cells of a grid, the <em>marks</em>, to measure the distances between them.
     *
     * <pre>{@code
     * Grid maze = Input.of("a#b\n...").grid();
     * MarkDistances walks = search.fromMarks(maze, maze.findAll("ab")).flood(".");
     * }</pre>
     */
    public MarksStart fromMarks(Grid grid, Collection<Point> marks) {
        return new MarksStart(total, grid, List.copyOf(marks));
    }

    /**
     * Starts at a gate or a cell of a {@link Drift}, at a tick.
     *
     * <pre>{@code
     * Drift road = Drift.of(Input.of(".<.").grid(), Map.of(Direction.LEFT, "<"));
     * DriftRoutes routes = search.fromTick(0, new Point(0, -1)).frontier(road);
     * }</pre>
     */
    public TimedStart fromTick(long tick, Point start) {
        return new TimedStart(total, start, tick);
    }

    /**
     * Returns how many states the searches from here have expanded. To expand a state is to ask for its successors.
     *
     * <pre>{@code
     * Graph<Integer> clock = (hour, next) -> next.accept((hour + 4) % 12);
     * search.from(0).bfs(clock).states();
     * long expanded = search.statesExpanded(); // 3
     * }</pre>
     */
    public long statesExpanded() {
        return total.statesExpanded();
    }

    /**
     * Stops the caller if the run is cancelled. Searches do this by themselves.
     *
     * <pre>{@code
     * for (int round = 0; round < 1000; round++) {
     *     search.checkCancelled();
     * }
     * }</pre>
     *
     * @throws CancellationException if it is
     */
    public void checkCancelled() {
        total.checkCancelled();
    }
}
