package dev.tinsel.api.internal.shortest;

import dev.tinsel.api.internal.numbering.Numbering;
import dev.tinsel.api.internal.support.Capacity;
import dev.tinsel.api.internal.support.ThreadGuard;
import dev.tinsel.api.search.LevelGraph;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The places of a {@link LevelGraph} that a search has met, with ids from 0. The graph is asked for a place's edges once,
 * when they are first needed.
 *
 * @param <S> the place
 */
public final class LevelPlaces<S> implements LevelGraph.Edges<S> {
    /** A few dozen places are usual. */
    private static final int FIRST_ROOM = 64;

    /** One of a place's edges; the levels are 1 for a descent and -1 for an ascent. */
    record Edge(int levels, int to, long cost, @Nullable Edge next) {}

    private final LevelGraph<S> graph;
    private final ThreadGuard threadGuard = new ThreadGuard();
    private final Numbering<S> ids = new Numbering<>(FIRST_ROOM);
    // Both are by id.
    private boolean[] asked = new boolean[FIRST_ROOM];
    private @Nullable Edge[] edges = new Edge[FIRST_ROOM];

    private @Nullable Edge given;

    /** Starts with no place. */
    public LevelPlaces(LevelGraph<S> graph) {
        this.graph = graph;
    }

    int size() {
        return ids.size();
    }

    int idOf(S place) {
        int id = ids.idOf(place);
        if (id == asked.length) {
            asked = Arrays.copyOf(asked, Capacity.doubled(id));
            edges = Arrays.copyOf(edges, asked.length);
        }
        return id;
    }

    S place(int id) {
        return ids.state(id);
    }

    /** Returns the first of a place's edges, or null if it has none. */
    @Nullable
    Edge edgesOf(int id) {
        if (!asked[id]) {
            given = null;
            graph.edges(ids.state(id), this);
            asked[id] = true;
            edges[id] = given;
        }
        return edges[id];
    }

    @Override
    public void stay(S place, long cost) {
        addEdge(0, place, cost);
    }

    @Override
    public void descend(S place, long cost) {
        addEdge(1, place, cost);
    }

    @Override
    public void ascend(S place, long cost) {
        addEdge(-1, place, cost);
    }

    private void addEdge(int levels, S place, long cost) {
        threadGuard.check(this);
        given = new Edge(levels, idOf(place), Costs.require(cost), given);
    }
}
