package dev.tinsel.api.search;

import java.util.function.LongUnaryOperator;

/** The start of a search over packed states, waiting for its method. The methods are those of {@link Start}. */
public final class PackedStart {
    private final Search search;
    private final long[] starts;
    private final int limit;

    PackedStart(Search search, long[] starts, int limit) {
        this.search = search;
        this.starts = starts;
        this.limit = limit;
    }

    /**
     * Promises that every state lies from 0 up to, but not including, a limit. An array of 4 bytes for each possible
     * state then replaces the hash table.
     *
     * @throws IllegalArgumentException if no array can be that long; a search throws it for a state outside the limit
     */
    public PackedStart dense(long limit) {
        if (limit < 1 || limit > Integer.MAX_VALUE - 8) {
            throw new IllegalArgumentException("No array holds " + limit + " dense states; leave out dense()");
        }
        return new PackedStart(search, starts, (int) limit);
    }

    /** Searches as {@link Start#bfs} does. */
    public PackedRoutes bfs(PackedGraph graph) {
        return new PackedRoutes(search, starts, limit, graph, null, null);
    }

    /** Searches as {@link Start#dijkstra} does. */
    public PackedRoutes dijkstra(PackedWeightedGraph graph) {
        return new PackedRoutes(search, starts, limit, null, graph, null);
    }

    /** Searches as {@link Start#aStar} does. */
    public PackedRoutes aStar(PackedWeightedGraph graph, LongUnaryOperator estimate) {
        return new PackedRoutes(search, starts, limit, null, graph, estimate);
    }
}
