package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import dev.tinsel.api.internal.numbering.PairNumbering;
import dev.tinsel.api.internal.shortest.CorridorSearch;
import dev.tinsel.api.internal.shortest.LevelPlaces;
import dev.tinsel.api.internal.shortest.LevelSearch;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelSearchTest {
    private record Edge(int from, int to, int change, long cost) {}

    private static LevelGraph<Integer> graphOf(List<Edge> edges) {
        return (place, next) -> edges.stream()
                .filter(edge -> edge.from() == place)
                .forEach(edge -> {
                    switch (edge.change()) {
                        case 0 -> next.stay(edge.to(), edge.cost());
                        case 1 -> next.descend(edge.to(), edge.cost());
                        default -> next.ascend(edge.to(), edge.cost());
                    }
                });
    }

    private static OptionalLong bruteForce(List<Edge> edges, int places, int goal, int levels) {
        long[][] costs = new long[levels][places];
        Arrays.stream(costs).forEach(level -> Arrays.fill(level, Integer.MAX_VALUE));
        costs[0][0] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int level = 0; level < levels; level++) {
                for (Edge edge : edges) {
                    int next = level + edge.change();
                    long cost = costs[level][edge.from()] + edge.cost();
                    if (next >= 0 && next < levels && cost < costs[next][edge.to()]) {
                        costs[next][edge.to()] = cost;
                        changed = true;
                    }
                }
            }
        }
        return costs[0][goal] == Integer.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(costs[0][goal]);
    }

    /** A chain of descents leads in, and one of ascents out, so that the graph lies above, across or below the first levels. */
    @ParameterizedTest
    @ValueSource(ints = {0, LevelSearch.SHALLOW - 2, LevelSearch.SHALLOW + 1})
    void agreesWithASearchOfEveryLevelAndItsRoutesReplay(int depth) {
        Random random = new Random(4);
        int solved = 0;
        for (int round = 0; round < 1000; round++) {
            int inner = 2 + random.nextInt(8);
            int places = inner + 2 * depth;
            int goal = places - 1;
            List<Edge> edges = new ArrayList<>();
            for (int i = 0; i < 3 * inner; i++) {
                edges.add(new Edge(
                        depth + random.nextInt(inner),
                        depth + random.nextInt(inner),
                        random.nextInt(3) - 1,
                        random.nextInt(6)));
            }
            for (int i = 0; i < depth; i++) {
                edges.add(new Edge(i, i + 1, 1, 1));
                edges.add(new Edge(goal - i - 1, goal - i, -1, 1));
            }
            LevelRoutes<Integer> routes = Context.create().search().from(0).levels(graphOf(edges));
            // Below the chain, a best route never needs more levels than there are pairs of places.
            OptionalLong expected = bruteForce(edges, places, goal, depth + inner * inner + 2);
            assertThat(routes.costTo(place -> place == goal)).isEqualTo(expected);
            var route = routes.routeTo(place -> place == goal);
            assertThat(route.isPresent()).isEqualTo(expected.isPresent());
            if (route.isPresent()) {
                solved++;
                assertThat(route.get().states()).startsWith(new OnLevel<>(0, 0)).endsWith(new OnLevel<>(goal, 0));
                assertThat(replay(route.get().states(), edges)).isEqualTo(expected.getAsLong());
            }
        }
        assertThat(solved).isBetween(150, 900);
    }

    /** Most places have one way on, so a route runs through corridors, some of which go round in circles. */
    @Test
    void theQuickTryIsExactUnlessItGivesUp() {
        Random random = new Random(5);
        Map<String, Integer> outcomes = new HashMap<>();
        for (int round = 0; round < 1500; round++) {
            int places = 2 + random.nextInt(round % 10 == 0 ? 45 : 14);
            List<Edge> edges = new ArrayList<>();
            for (int i = 0; i < places + places / 3; i++) {
                int from = i < places ? i : random.nextInt(places);
                int to = i < places ? (i + 1) % places : random.nextInt(places);
                int change = random.nextInt(4) == 0 ? random.nextInt(3) - 1 : 2 * from < places ? 1 : -1;
                edges.add(new Edge(from, to, change, random.nextInt(60)));
            }
            int goal = random.nextInt(places);
            List<Integer> starts = List.of(0, random.nextInt(places / 2));
            Optional<Long> expected = Context.create()
                    .search()
                    .fromAll(starts)
                    .levels(graphOf(edges))
                    .routeTo(place -> place == goal)
                    .map(Route::cost);
            Progress progress = new Progress(new TotalProgress(this, () -> false), "levels");
            var quick = new CorridorSearch<>(progress, new LevelPlaces<>(graphOf(edges)), place -> place == goal);
            boolean decided = quick.decides(starts);
            if (decided) {
                assertThat(quick.answer().stream().boxed().findAny()).isEqualTo(expected);
            }
            outcomes.merge(decided ? expected.isPresent() ? "route" : "none" : "gave up", 1, Integer::sum);
        }
        assertThat(outcomes)
                .hasSize(3)
                .allSatisfy((outcome, count) -> assertThat(count).isGreaterThan(20));
    }

    @Test
    void placesMayBeEndless() {
        LevelGraph<Integer> road = (place, next) -> next.stay(place + 1, 2);
        assertThat(Context.create().search().from(0).levels(road).costTo(place -> place == 5000))
                .hasValue(10_000);
    }

    @Test
    void aHugeCostOffTheRouteDoesNoHarm() {
        List<Edge> edges = List.of(new Edge(0, 1, 0, 7), new Edge(0, 2, 1, 9), new Edge(2, 1, -1, Long.MAX_VALUE));
        assertThat(Context.create().search().from(0).levels(graphOf(edges)).costTo(place -> place == 1))
                .hasValue(7);
    }

    private static long replay(List<OnLevel<Integer>> states, List<Edge> edges) {
        long total = 0;
        for (int i = 1; i < states.size(); i++) {
            OnLevel<Integer> from = states.get(i - 1);
            OnLevel<Integer> to = states.get(i);
            assertThat(to.level()).isNotNegative();
            total += edges.stream()
                    .filter(edge -> edge.from() == from.place() && edge.to() == to.place())
                    .filter(edge -> edge.change() == to.level() - from.level())
                    .mapToLong(Edge::cost)
                    .min()
                    .orElseThrow();
        }
        return total;
    }

    @ParameterizedTest
    @ValueSource(
            ints = {LevelSearch.SHALLOW - 1, LevelSearch.SHALLOW, PairNumbering.NEAR - 12, PairNumbering.NEAR + 50})
    void anyNumberOfPlacesComesBackUpAsFarAsItWentDown(int depth) {
        LevelGraph<Integer> well = (place, next) -> {
            if (place < depth) {
                next.descend(place + 1, 1);
            } else {
                next.ascend(place, 2);
            }
        };
        assertThat(Context.create().search().from(0).levels(well).costTo(place -> place == depth))
                .hasValue(3L * depth);
    }

    @Test
    void goesFarDeeperThanThereArePlaces() {
        List<Edge> edges = new ArrayList<>(List.of(new Edge(0, 101, -1, 1)));
        IntStream.range(0, 23).forEach(i -> edges.add(new Edge(i, (i + 1) % 23, 1, 1)));
        IntStream.range(0, 29).forEach(i -> edges.add(new Edge(100 + i, 100 + (i + 1) % 29, -1, 1)));
        var route = Context.create().search().from(0).levels(graphOf(edges)).routeTo(place -> place == 100);
        assertThat(route.orElseThrow().cost()).isEqualTo(2 * 23 * 29);
    }
}
