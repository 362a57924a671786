package dev.tinsel.api.internal.graph;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.support.UnionFind;
import java.util.List;
import java.util.Set;

/** Weakly connected components, by {@link UnionFind}. */
public final class ConnectedComponents {
    private ConnectedComponents() {}

    /** Returns the components, in the order of their lowest ids. */
    public static <S> List<Set<S>> of(ReachableGraph<S> graph) {
        AdjacencyList steps = graph.steps;
        UnionFind components = new UnionFind(graph.size());
        for (int id = 0; id < graph.size(); id++) {
            for (int edge = steps.first(id); edge < steps.end(id); edge++) {
                components.union(id, steps.target(edge));
            }
        }
        List<Set<S>> sets = components.sets(graph::state);
        graph.progress.end("components", new Finding.Components(sets));
        return sets;
    }
}
