package dev.tinsel.api.search;

import static dev.tinsel.api.search.TangleSearch.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The longest route that visits no state twice. In general, routes must be tried one by one, so the work is in trying
 * few. {@link Corridors} leaves only the junctions. Their {@link Tangles} are solved one at a time, from the goals
 * backwards, so that a graph without loops takes linear time. A {@link TangleSearch} does the trying.
 */
final class LongestSearch<S> {
    private final Survey<S> survey;
    private final Corridors corridors;
    private final Adjacency edges;
    /** For each junction, the index of its tangle. */
    private final int[] tangleOf;
    /** For each junction, its index within its tangle. */
    private final int[] nodeOf;
    /** For each junction at which a route can enter a solved tangle, the most steps from there to a goal. */
    private final int[] longestFrom;
    /** For each of those, the edges of that route, up to the one that leaves the tangle. */
    private final int[][] ways;

    LongestSearch(Survey<S> survey) {
        this.survey = survey;
        corridors = new Corridors(survey);
        edges = corridors.edges;
        tangleOf = new int[survey.size()];
        nodeOf = new int[survey.size()];
        longestFrom = new int[survey.size()];
        ways = new int[survey.size()][];
    }

    Optional<Route<S>> route(String question) {
        List<int[]> tangles = Tangles.of(edges, corridors::isJunction);
        BitSet entries = index(tangles);
        for (int[] tangle : tangles) {
            if (!survey.goals.get(tangle[0])) {
                solve(tangle, entries);
            }
        }
        int best = NONE;
        for (int start = 0; start < survey.starts; start++) {
            if (corridors.isJunction(start) && (best == NONE || longestFrom[start] > longestFrom[best])) {
                best = start;
            }
        }
        Route<S> route = best == NONE ? null : routeFrom(best);
        survey.tally.end(question, route);
        return Optional.ofNullable(route);
    }

    /** Notes the place of each junction, and returns those at which a route can enter their tangle. */
    private BitSet index(List<int[]> tangles) {
        BitSet entries = new BitSet();
        entries.set(0, survey.starts);
        for (int i = 0; i < tangles.size(); i++) {
            int[] tangle = tangles.get(i);
            for (int node = 0; node < tangle.length; node++) {
                tangleOf[tangle[node]] = i;
                nodeOf[tangle[node]] = node;
            }
            for (int junction : tangle) {
                for (int edge = edges.first(junction); edge < edges.end(junction); edge++) {
                    if (tangleOf[edges.target(edge)] != i) {
                        entries.set(edges.target(edge));
                    }
                }
            }
        }
        return entries;
    }

    private void solve(int[] tangle, BitSet entries) {
        Adjacency within = new Adjacency();
        IntStream.Builder edgesWithin = IntStream.builder();
        int[] exits = new int[tangle.length];
        int[] afterExit = new int[tangle.length];
        Arrays.fill(afterExit, NONE);
        for (int node = 0; node < tangle.length; node++) {
            for (int edge = edges.first(tangle[node]); edge < edges.end(tangle[node]); edge++) {
                int to = edges.target(edge);
                if (tangleOf[to] == tangleOf[tangle[node]]) {
                    within.add(nodeOf[to]);
                    edgesWithin.add(edge);
                } else if (corridors.length(edge) + longestFrom[to] > afterExit[node]) {
                    afterExit[node] = corridors.length(edge) + longestFrom[to];
                    exits[node] = edge;
                }
            }
            within.endNode();
        }
        int[] edgeOf = edgesWithin.build().toArray();
        TangleSearch search = new TangleSearch(
                within, Arrays.stream(edgeOf).map(corridors::length).toArray(), afterExit);
        for (int entry = 0; entry < tangle.length; entry++) {
            if (entries.get(tangle[entry])) {
                TangleSearch.Way way = search.longestFrom(
                        entry, (node, steps) -> survey.tally.expanded(survey.state(tangle[node]), steps));
                int[] taken = new int[way.edges().length + 1];
                int last = entry;
                for (int i = 0; i < way.edges().length; i++) {
                    taken[i] = edgeOf[way.edges()[i]];
                    last = within.target(way.edges()[i]);
                }
                taken[taken.length - 1] = exits[last];
                ways[tangle[entry]] = taken;
                longestFrom[tangle[entry]] = way.steps();
            }
        }
    }

    private Route<S> routeFrom(int start) {
        List<S> states = new ArrayList<>(List.of(survey.state(start)));
        for (int at = start; !survey.goals.get(at); ) {
            for (int edge : ways[at]) {
                corridors.walk(at, edge, id -> states.add(survey.state(id)));
                at = edges.target(edge);
            }
        }
        return Route.ofSteps(states);
    }
}
