package dev.tinsel.api.internal.longest;

import static dev.tinsel.api.internal.longest.ComponentSearch.NONE;

import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.graph.AdjacencyList;
import dev.tinsel.api.internal.graph.ReachableGraph;
import dev.tinsel.api.internal.support.FoundRoute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The longest simple path: the longest route that visits no state twice. The problem is NP-hard, so routes must be
 * tried one by one, and the work lies in trying few.
 *
 * <ol>
 *   <li>A {@link JunctionGraph} drops dead ends and contracts corridors.
 *   <li>{@link StronglyConnected} splits that into components. A route that leaves one never returns, so they are
 *       solved one at a time, from the goals backwards. A graph without loops thus takes linear time.
 *   <li>Within a component, a {@link ComponentSearch} tries the routes, and a {@link PruningBound} cuts most of them
 *       short.
 * </ol>
 *
 * @param <S> the state
 */
public final class LongestRouteSearch<S> {
    private final ReachableGraph<S> graph;
    private final JunctionGraph junctions;
    private final AdjacencyList edges;
    /** For each junction, the index of its component. */
    private final int[] componentOf;
    /** For each junction, its index within its component. */
    private final int[] nodeOf;
    /** For each junction at which a route can enter a solved component, the most steps from there to a goal. */
    private final int[] longestFrom;
    /** For each of those, the edges of that route, up to the one that leaves the component. */
    private final int[][] edgesFrom;

    /** Reduces a graph to its junctions. */
    public LongestRouteSearch(ReachableGraph<S> graph) {
        this.graph = graph;
        junctions = new JunctionGraph(graph);
        edges = junctions.edges;
        componentOf = new int[graph.size()];
        nodeOf = new int[graph.size()];
        longestFrom = new int[graph.size()];
        edgesFrom = new int[graph.size()][];
    }

    /**
     * Returns a longest route, or null if no goal can be reached.
     *
     * @param question the name under which the user asked, for an observer
     */
    public @Nullable FoundRoute<S> route(String question) {
        List<int[]> components = StronglyConnected.of(edges, junctions::isJunction);
        BitSet entries = index(components);
        for (int[] component : components) {
            if (!graph.goals.get(component[0])) {
                solve(component, entries);
            }
        }
        int best = NONE;
        for (int start = 0; start < graph.starts; start++) {
            if (junctions.isJunction(start) && (best == NONE || longestFrom[start] > longestFrom[best])) {
                best = start;
            }
        }
        FoundRoute<S> route = best == NONE ? null : routeFrom(best);
        graph.progress.end(question, route == null ? new Finding.NoRoute() : new Finding.LongestRoute(route.states()));
        return route;
    }

    /** Notes the component of each junction, and returns the junctions at which a route can enter a component. */
    private BitSet index(List<int[]> components) {
        BitSet entries = new BitSet();
        entries.set(0, graph.starts);
        for (int i = 0; i < components.size(); i++) {
            int[] component = components.get(i);
            for (int node = 0; node < component.length; node++) {
                componentOf[component[node]] = i;
                nodeOf[component[node]] = node;
            }
            for (int junction : component) {
                for (int edge = edges.first(junction); edge < edges.end(junction); edge++) {
                    if (componentOf[edges.target(edge)] != i) {
                        entries.set(edges.target(edge));
                    }
                }
            }
        }
        return entries;
    }

    private void solve(int[] component, BitSet entries) {
        AdjacencyList within = new AdjacencyList();
        IntStream.Builder edgesWithin = IntStream.builder();
        int[] exits = new int[component.length];
        int[] afterExit = new int[component.length];
        Arrays.fill(afterExit, NONE);
        for (int node = 0; node < component.length; node++) {
            for (int edge = edges.first(component[node]); edge < edges.end(component[node]); edge++) {
                int to = edges.target(edge);
                if (componentOf[to] == componentOf[component[node]]) {
                    within.add(nodeOf[to]);
                    edgesWithin.add(edge);
                } else if (junctions.length(edge) + longestFrom[to] > afterExit[node]) {
                    afterExit[node] = junctions.length(edge) + longestFrom[to];
                    exits[node] = edge;
                }
            }
            within.endNode();
        }
        int[] edgeOf = edgesWithin.build().toArray();
        ComponentSearch search = new ComponentSearch(
                within, Arrays.stream(edgeOf).map(junctions::length).toArray(), afterExit);
        for (int entry = 0; entry < component.length; entry++) {
            if (entries.get(component[entry])) {
                ComponentSearch.Result longest = search.longestFrom(entry, graph.progress);
                int[] taken = new int[longest.edges().length + 1];
                int last = entry;
                for (int i = 0; i < longest.edges().length; i++) {
                    taken[i] = edgeOf[longest.edges()[i]];
                    last = within.target(longest.edges()[i]);
                }
                taken[taken.length - 1] = exits[last];
                edgesFrom[component[entry]] = taken;
                longestFrom[component[entry]] = longest.steps();
            }
        }
    }

    private FoundRoute<S> routeFrom(int start) {
        List<S> states = new ArrayList<>(List.of(graph.state(start)));
        for (int at = start; !graph.goals.get(at); ) {
            for (int edge : edgesFrom[at]) {
                junctions.walk(at, edge, id -> states.add(graph.state(id)));
                at = edges.target(edge);
            }
        }
        return FoundRoute.ofSteps(states);
    }
}
