package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongPredicate;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every method over every kind of state, held against Bellman-Ford on the same random graphs. */
class ShortestPathTest {
    private static final long FAR = Long.MAX_VALUE / 4;
    private final Search search = Context.create().search();

    /** A weight for each pair of nodes, or FAR. */
    private record Net(long[][] weights, List<Integer> starts, Set<Integer> goals) {
        static Net random(Random random, int least, int most) {
            int size = 1 + random.nextInt(random.nextInt(8) == 0 ? 150 : 9);
            long[][] weights = new long[size][size];
            for (long[] row : weights) {
                Arrays.setAll(row, to -> random.nextInt(size) < 2 ? least + random.nextInt(most - least + 1) : FAR);
            }
            return new Net(
                    weights,
                    random.ints(1 + random.nextInt(2), 0, size).boxed().toList(),
                    random.ints(1 + random.nextInt(2), 0, size).boxed().collect(Collectors.toSet()));
        }

        void edges(Integer from, ObjLongConsumer<Integer> next) {
            for (int to = 0; to < weights.length; to++) {
                if (weights[from][to] < FAR) {
                    next.accept(to, weights[from][to]);
                }
            }
        }

        long[] distances(Collection<Integer> sources, boolean backwards) {
            long[] distances = new long[weights.length];
            Arrays.setAll(distances, node -> sources.contains(node) ? 0 : FAR);
            for (long[] before = null; !Arrays.equals(before, distances); ) {
                before = distances.clone();
                for (int a = 0; a < weights.length; a++) {
                    for (int b = 0; b < weights.length; b++) {
                        distances[b] =
                                Math.min(distances[b], distances[a] + (backwards ? weights[b][a] : weights[a][b]));
                    }
                }
            }
            return distances;
        }

        OptionalLong best() {
            long[] distances = distances(starts, false);
            return goals.stream()
                    .mapToLong(goal -> distances[goal])
                    .filter(cost -> cost < FAR)
                    .min();
        }

        /** Never too high, and mostly inconsistent. */
        long[] estimates(Random random) {
            return Arrays.stream(distances(goals, true))
                    .map(cost -> cost == FAR ? random.nextInt(50) : random.nextLong(cost + 1))
                    .toArray();
        }

        void check(OptionalLong cost, Optional<? extends Route<? extends Number>> route) {
            assertThat(cost).isEqualTo(best());
            assertThat(route.isPresent()).isEqualTo(cost.isPresent());
            route.ifPresent(found -> {
                int[] nodes = found.states().stream().mapToInt(Number::intValue).toArray();
                assertThat(starts).contains(nodes[0]);
                assertThat(goals).contains(nodes[nodes.length - 1]);
                List<Long> costs = found.costs();
                assertThat(costs).hasSize(nodes.length).startsWith(0L);
                long sum = 0;
                for (int i = 1; i < nodes.length; i++) {
                    sum += weights[nodes[i - 1]][nodes[i]];
                    assertThat(costs.get(i)).isEqualTo(sum);
                }
                assertThat(sum).isEqualTo(found.cost()).isEqualTo(cost.getAsLong());
            });
        }

        void listRoutes(List<Integer> route, long left, long[] toGoal, Set<List<Integer>> found) {
            int last = route.get(route.size() - 1);
            if (toGoal[last] > left) {
                return;
            }
            if (goals.contains(last)) {
                found.add(route);
                return;
            }
            edges(
                    last,
                    (to, cost) -> listRoutes(
                            Stream.concat(route.stream(), Stream.of(to)).toList(), left - cost, toGoal, found));
        }
    }

    private Routes<Integer> routes(String method, Net net, long[] estimates) {
        Start<Integer> start = search.fromAll(net.starts());
        return switch (method) {
            case "bfs" -> start.bfs((node, next) -> net.edges(node, (to, cost) -> next.accept(to)));
            case "dijkstra" -> start.dijkstra(net::edges);
            default -> start.aStar(net::edges, node -> estimates[node]);
        };
    }

    @ParameterizedTest
    @CsvSource({"bfs, 1, 1", "dijkstra, 0, 9", "dijkstra, 0, 2000000000", "aStar, 0, 9"})
    void objectsFindTheLeastCostAndARouteOfThatCost(String method, int least, int most) {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            Net net = Net.random(random, least, most);
            Routes<Integer> routes = routes(method, net, net.estimates(random));
            net.check(routes.costTo(net.goals()::contains), routes.routeTo(net.goals()::contains));
            long[] expected = net.distances(net.starts(), false);
            Map<Integer, Long> costs = routes.costs();
            assertThat(IntStream.range(0, expected.length)
                            .mapToLong(node -> costs.getOrDefault(node, FAR))
                            .toArray())
                    .isEqualTo(expected);
            assertThat(routes.states()).containsExactlyElementsOf(costs.keySet());
        }
    }

    @ParameterizedTest
    @CsvSource({"bfs, 1, 1", "dijkstra, 0, 9", "aStar, 0, 9"})
    void packedAndDenseStatesDoTheSame(String method, int least, int most) {
        Random random = new Random(2);
        for (int round = 0; round < 600; round++) {
            Net net = Net.random(random, least, most);
            long[] estimates = net.estimates(random);
            PackedStart start = search.fromPacked(
                    net.starts().stream().mapToLong(node -> node).toArray());
            start = round % 2 == 0 ? start : start.dense(net.weights().length);
            PackedWeightedGraph graph = (node, next) -> net.edges((int) node, next::accept);
            PackedRoutes routes = switch (method) {
                case "bfs" -> start.bfs((node, next) -> graph.successors(node, (to, cost) -> next.accept(to)));
                case "dijkstra" -> start.dijkstra(graph);
                default -> start.aStar(graph, node -> estimates[(int) node]);
            };
            LongPredicate goal = node -> net.goals().contains((int) node);
            net.check(routes.costTo(goal), routes.routeTo(goal));
        }
    }

    @ParameterizedTest
    @CsvSource({"bfs, 1", "dijkstra, 2", "aStar, 2"})
    void bestRoutesAreThoseThatListingEveryRouteFinds(String method, int most) {
        Random random = new Random(3);
        for (int round = 0; round < 800; round++) {
            Net net = Net.random(random, 1, most);
            var best = routes(method, net, net.estimates(random)).bestRoutesTo(net.goals()::contains);
            assertThat(best.isPresent()).isEqualTo(net.best().isPresent());
            if (best.isPresent()) {
                Set<List<Integer>> all = new HashSet<>();
                long[] toGoal = net.distances(net.goals(), true);
                net.starts()
                        .forEach(start ->
                                net.listRoutes(List.of(start), net.best().getAsLong(), toGoal, all));
                assertThat(best.get().cost()).isEqualTo(net.best().getAsLong());
                assertThat(best.get().count()).isEqualTo(all.size());
                assertThat(best.get().states())
                        .isEqualTo(all.stream().flatMap(List::stream).collect(Collectors.toSet()));
            }
        }
    }

    @Test
    void countsGoBeyondALong() {
        Graph<Point> lattice = (point, next) -> {
            next.accept(new Point(point.x() + 1, 0));
            next.accept(new Point(point.x() + 1, 1));
        };
        var best = search.from(new Point(0, 0)).bfs(lattice).bestRoutesTo(point -> point.x() == 100);
        assertThat(best.orElseThrow().count()).isEqualTo(BigInteger.TWO.pow(100));
    }

    @Test
    void aFreeLoopHasStatesButNoCount() {
        WeightedGraph<Integer> graph = (node, next) -> {
            next.accept(1 - node, 0);
            next.accept(2, 5);
        };
        var best =
                search.from(0).dijkstra(graph).bestRoutesTo(node -> node == 2).orElseThrow();
        assertThat(best.states()).containsExactlyInAnyOrder(0, 1, 2);
        assertThatThrownBy(best::count).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void badCostsAndStatesThrow() {
        assertThatThrownBy(() -> search.from(0)
                        .dijkstra((n, next) -> next.accept(n + 1, -1))
                        .costs())
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> search.from(0)
                        .dijkstra((n, next) -> next.accept(n + 1, Long.MAX_VALUE))
                        .costs())
                .isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> search.fromPacked(0)
                        .dense(5)
                        .bfs((n, next) -> next.accept(n + 1))
                        .costTo(n -> false))
                .hasMessageContaining("outside dense(5)");
    }

    @Test
    void expandedStatesAreCounted() {
        search.fromPacked(0).bfs((n, next) -> next.accept(n - 1)).costTo(n -> n == -1000);
        assertThat(search.statesExpanded()).isEqualTo(1000);
    }

    @Test
    void anEndlessSearchStopsWhenCancelledAndClaimsNothing() {
        AtomicBoolean cancelled = new AtomicBoolean();
        Routes<Integer> endless = Search.cancelledWhen(cancelled::get).from(0).bfs((n, next) -> {
            cancelled.set(n > 5000);
            next.accept(n + 1);
        });
        assertThatThrownBy(() -> endless.costTo(n -> false)).isInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @CsvSource({"bfs, 1, 1", "dijkstra, 0, 2", "aStar, 0, 2"})
    void aLimitKeepsJustTheStatesWithinItAndATieGoesToTheLeastGoal(String method, int least, int most) {
        Random random = new Random(34);
        for (int trial = 0; trial < 600; trial++) {
            Net sparse = Net.random(random, least, most);
            int size = sparse.weights().length;
            Net net = new Net(
                    sparse.weights(),
                    sparse.starts(),
                    random.ints(1 + size / 3, 0, size).boxed().collect(Collectors.toSet()));
            long[] estimates = net.estimates(random);
            Start<Integer> start = search.fromAll(net.starts());
            Routes<Integer> routes = switch (method) {
                case "bfs" -> start.bfs((from, next) -> net.edges(from, (to, cost) -> next.accept(to)));
                case "dijkstra" -> start.dijkstra(net::edges);
                default -> start.aStar(net::edges, node -> estimates[node]);
            };

            long limit = random.nextInt(6);
            long[] distances = net.distances(net.starts(), false);
            Map<Integer, Long> within = new HashMap<>();
            IntStream.range(0, size)
                    .filter(node -> distances[node] <= limit)
                    .forEach(node -> within.put(node, distances[node]));
            assertThat(routes.costsWithin(limit)).isEqualTo(within);

            Optional<Route<Integer>> route = routes.routeTo(net.goals()::contains, Comparator.reverseOrder());
            net.check(net.best(), route);
            // A route ends at its first goal, so no goal is reached through another.
            net.goals().forEach(goal -> Arrays.fill(net.weights()[goal], FAR));
            long[] direct = net.distances(net.starts(), false);
            assertThat(route.map(Route::last))
                    .isEqualTo(net.goals().stream()
                            .filter(goal -> direct[goal] == net.best().orElse(-1))
                            .max(Comparator.naturalOrder()));
        }
    }

    @Test
    void aLimitEndsASearchOfEndlessStates() {
        Routes<Point> plain =
                search.from(Point.ORIGIN).bfs((at, next) -> at.neighbours().forEach(next));
        assertThat(plain.costsWithin(0)).containsOnlyKeys(Point.ORIGIN);
        assertThat(plain.costsWithin(10)).hasSize(221);
        assertThatThrownBy(() -> plain.costsWithin(-1)).hasMessageContaining("cannot be negative");
    }
}
