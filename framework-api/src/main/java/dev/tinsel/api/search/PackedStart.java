package dev.tinsel.api.search;

import dev.tinsel.api.internal.support.TotalProgress;
import java.util.function.LongUnaryOperator;

/** The start of a search over states that are packed in a {@code long}. The methods are those of {@link Start}. */
public final class PackedStart {
    private final TotalProgress total;
    private final long[] starts;
    private final int limit;

    PackedStart(TotalProgress total, long[] starts, int limit) {
        this.total = total;
        this.starts = starts;
        this.limit = limit;
    }

    /**
     * Promises that every state lies from 0 up to, but not including, a limit. An array of 4 bytes for each possible
     * state then replaces the hash table.
     *
     * <pre>{@code
     * PackedGraph clock = (hour, next) -> next.accept((hour + 4) % 12);
     * OptionalLong steps = search.fromPacked(0).dense(12).bfs(clock).costTo(hour -> hour == 8); // OptionalLong[2]
     * }</pre>
     *
     * @throws IllegalArgumentException if no array can be that long; a search throws it for a state outside the limit
     */
    public PackedStart dense(long limit) {
        if (limit < 1 || limit > Integer.MAX_VALUE - 8) {
            throw new IllegalArgumentException("No array holds " + limit + " dense states; leave out dense()");
        }
        return new PackedStart(total, starts, (int) limit);
    }

    /**
     * Searches as {@link Start#bfs} does.
     *
     * <pre>{@code
     * PackedGraph moves = (n, next) -> LongStream.of(n + 1, n * 3).forEach(next);
     * OptionalLong fewest = search.fromPacked(1).bfs(moves).costTo(n -> n == 10); // OptionalLong[3]
     * }</pre>
     */
    public PackedRoutes bfs(PackedGraph graph) {
        return new PackedRoutes(total, starts, limit, graph, null, null);
    }

    /**
     * Searches as {@link Start#dijkstra} does.
     *
     * <pre>{@code
     * PackedWeightedGraph moves = (n, next) -> {
     *     next.accept(n + 1, 1);
     *     next.accept(n * 3, 5);
     * };
     * OptionalLong least = search.fromPacked(1).dijkstra(moves).costTo(n -> n == 10); // OptionalLong[8]
     * }</pre>
     */
    public PackedRoutes dijkstra(PackedWeightedGraph graph) {
        return new PackedRoutes(total, starts, limit, null, graph, null);
    }

    /**
     * Searches as {@link Start#aStar} does.
     *
     * <pre>{@code
     * PackedWeightedGraph moves = (n, next) -> {
     *     next.accept(n + 1, 1);
     *     next.accept(n * 3, 5);
     * };
     * PackedRoutes routes = search.fromPacked(1).aStar(moves, n -> n == 10 ? 0 : 1);
     * OptionalLong least = routes.costTo(n -> n == 10); // OptionalLong[8]
     * }</pre>
     */
    public PackedRoutes aStar(PackedWeightedGraph graph, LongUnaryOperator estimate) {
        return new PackedRoutes(total, starts, limit, null, graph, estimate);
    }
}
