package dev.tinsel.api.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The longest route that visits no state twice. In general, routes must be tried one by one, so the work is in trying
 * few. {@link Corridors} leaves only the junctions. Their {@link Tangles} are solved one at a time, from the goals
 * backwards, so that a graph without loops takes linear time. Within a tangle, a route is given up once it has passed
 * all exits, or could not beat the best even by entering every other junction through its longest corridor.
 */
final class LongestSearch<S> {
    private static final int NONE = -1;

    private final Survey<S> survey;
    private final Corridors corridors;
    private final Adjacency edges;

    /** The junctions at which a route can enter their tangle. */
    private final BitSet entries = new BitSet();
    /** For each entry of a solved tangle, the most steps from it to a goal; else {@link #NONE}. */
    private final int[] longestFrom;
    /** For each entry of a solved tangle, the edges of its longest route, up to the first in the next tangle. */
    private final int[][] ways;

    /** For each junction of the present tangle, its best edge into a solved one; else {@link #NONE}. */
    private final int[] exits;
    /** For each junction, its longest corridor from within its tangle. */
    private final int[] gains;
    /** The junctions of the present tangle that the route being tried has not visited. */
    private final boolean[] free;
    /** The edges of the route being tried. */
    private final int[] path;
    /** The edges of the best route so far from the present entry. */
    private final int[] bestPath;

    LongestSearch(Survey<S> survey) {
        this.survey = survey;
        corridors = new Corridors(survey);
        edges = corridors.edges;
        int size = survey.size();
        longestFrom = new int[size];
        Arrays.fill(longestFrom, NONE);
        ways = new int[size][];
        exits = new int[size];
        gains = new int[size];
        free = new boolean[size];
        path = new int[size];
        bestPath = new int[size];
    }

    Optional<Route<S>> route(String question) {
        List<int[]> tangles = Tangles.of(edges, corridors::isJunction);
        findEntries(tangles);
        for (int[] tangle : tangles) {
            solve(tangle);
        }
        int best = NONE;
        for (int start = 0; start < survey.starts; start++) {
            if (longestFrom[start] > (best == NONE ? NONE : longestFrom[best])) {
                best = start;
            }
        }
        Route<S> route = best == NONE ? null : routeFrom(best);
        survey.tally.end(question, route);
        return Optional.ofNullable(route);
    }

    /** Also finds the {@link #gains}, since an edge either enters a tangle or stays within one. */
    private void findEntries(List<int[]> tangles) {
        entries.set(0, survey.starts);
        for (int[] tangle : tangles) {
            setFree(tangle, true);
            for (int junction : tangle) {
                for (int edge = edges.first(junction); edge < edges.end(junction); edge++) {
                    int to = edges.target(edge);
                    if (free[to]) {
                        gains[to] = Math.max(gains[to], corridors.length(edge));
                    } else {
                        entries.set(to);
                    }
                }
            }
            setFree(tangle, false);
        }
    }

    private void solve(int[] tangle) {
        if (survey.goals.get(tangle[0])) {
            longestFrom[tangle[0]] = 0;
            return;
        }
        int exitCount = 0;
        long allGains = 0;
        int mostAfterExit = 0;
        for (int junction : tangle) {
            exits[junction] = bestExit(junction);
            allGains += gains[junction];
            if (exits[junction] != NONE) {
                exitCount++;
                mostAfterExit = Math.max(mostAfterExit, longestThrough(exits[junction]));
            }
        }
        setFree(tangle, true);
        for (int junction : tangle) {
            if (entries.get(junction)) {
                tryRoutesFrom(junction, exitCount, allGains + mostAfterExit);
            }
        }
        setFree(tangle, false);
    }

    private int bestExit(int junction) {
        int best = NONE;
        for (int edge = edges.first(junction); edge < edges.end(junction); edge++) {
            if (longestFrom[edges.target(edge)] != NONE
                    && (best == NONE || longestThrough(edge) > longestThrough(best))) {
                best = edge;
            }
        }
        return best;
    }

    private int longestThrough(int exit) {
        return corridors.length(exit) + longestFrom[edges.target(exit)];
    }

    /** Searches depth first, with {@link #path} as its stack. The bound is the most that any route could take. */
    private void tryRoutesFrom(int entry, int exitCount, long bound) {
        int exitsLeft = exitCount;
        long mostToCome = bound;
        int steps = 0;
        int depth = 0;
        int best = NONE;
        int bestDepth = 0;
        // So many edges are still the same in both paths, and need not be copied again.
        int shared = 0;
        int at = entry;
        int edge = edges.first(at);
        while (true) {
            if (free[at]) {
                free[at] = false;
                mostToCome -= gains[at];
                count(entry, depth, at, steps);
                if (exits[at] != NONE) {
                    exitsLeft--;
                    if (steps + longestThrough(exits[at]) > best) {
                        best = steps + longestThrough(exits[at]);
                        System.arraycopy(path, shared, bestPath, shared, depth - shared);
                        bestPath[depth] = exits[at];
                        bestDepth = depth;
                        shared = depth;
                    }
                }
            }
            edge = exitsLeft > 0 && steps + mostToCome > best ? freeEdge(at, edge) : NONE;
            if (edge != NONE) {
                path[depth++] = edge;
                steps += corridors.length(edge);
                at = edges.target(edge);
                edge = edges.first(at);
                continue;
            }
            free[at] = true;
            if (depth == 0) {
                break;
            }
            mostToCome += gains[at];
            exitsLeft += exits[at] == NONE ? 0 : 1;
            shared = Math.min(shared, --depth);
            steps -= corridors.length(path[depth]);
            edge = path[depth] + 1;
            at = depth == 0 ? entry : edges.target(path[depth - 1]);
        }
        longestFrom[entry] = best;
        ways[entry] = Arrays.copyOf(bestPath, bestDepth + 1);
    }

    /** Returns a junction's first edge, from some edge on, that leads to a free junction. */
    private int freeEdge(int junction, int from) {
        for (int edge = from; edge < edges.end(junction); edge++) {
            if (free[edges.target(edge)]) {
                return edge;
            }
        }
        return NONE;
    }

    private void setFree(int[] tangle, boolean isFree) {
        for (int junction : tangle) {
            free[junction] = isFree;
        }
    }

    /** The way from a start to an entry is not known yet, so a watcher sees the way from the entry. */
    private void count(int entry, int depth, int junction, int steps) {
        if (survey.tally.wants()) {
            survey.tally.show(survey.state(junction), steps, () -> {
                List<S> states = new ArrayList<>(List.of(survey.state(entry)));
                follow(entry, Arrays.copyOf(path, depth), states);
                return states;
            });
        }
        survey.tally.count(1);
    }

    private Route<S> routeFrom(int start) {
        List<S> states = new ArrayList<>(List.of(survey.state(start)));
        for (int at = start; !survey.goals.get(at); ) {
            at = follow(at, ways[at], states);
        }
        return Route.ofSteps(states);
    }

    /** Adds the states along some edges from a junction, and returns the junction at their end. */
    private int follow(int from, int[] way, List<S> states) {
        int at = from;
        for (int edge : way) {
            corridors.walk(at, edge, id -> states.add(survey.state(id)));
            at = edges.target(edge);
        }
        return at;
    }
}
