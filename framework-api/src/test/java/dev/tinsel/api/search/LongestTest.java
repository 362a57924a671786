package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongestTest {
    private final Search search = Context.create().search();

    @Test
    void onRandomGraphsItIsTheLongestOfTheRoutesListedOneByOne() {
        Random random = new Random(14);
        for (int trial = 0; trial < 5000; trial++) {
            Digraph graph = Digraph.random(random);
            check(graph, graph.starts(), graph.goals());
        }
    }

    @Test
    void soItIsInMazesWithOneWayTiles() {
        String tiles = "......................########^>v<";
        Random random = new Random(14);
        for (int trial = 0; trial < 1000; trial++) {
            Grid maze = Grid.of(
                    2 + random.nextInt(6), 2 + random.nextInt(4), at -> tiles.charAt(random.nextInt(tiles.length())));
            Graph<Point> steps = maze.steps((from, to) -> maze.at(to) != '#'
                    && (maze.at(to) == '.'
                            || from.step(Direction.of(maze.at(to))).equals(to)));
            check(steps, List.of(new Point(0, 0)), Set.of(new Point(maze.width() - 1, maze.height() - 1)));
        }
    }

    @Test
    void soItIsInLatticesWhoseCorridorsDifferInLengthAndDirection() {
        Random random = new Random(14);
        for (int trial = 0; trial < 100; trial++) {
            List<List<Integer>> edges = new ArrayList<>();
            IntStream.range(0, 16).forEach(junction -> edges.add(new ArrayList<>()));
            for (int junction = 0; junction < 16; junction++) {
                dig(edges, junction, (junction + 4) % 16, random);
                if (junction % 4 < 3) {
                    dig(edges, junction, junction + 1, random);
                }
            }
            Digraph lattice = new Digraph(edges, List.of(0), Set.of(15, 16 + random.nextInt(edges.size())));
            check(lattice, lattice.starts(), lattice.goals());
        }
    }

    private static void dig(List<List<Integer>> edges, int from, int to, Random random) {
        boolean twoWay = random.nextInt(3) > 0;
        for (int at = from, left = random.nextInt(4); left >= 0; left--) {
            int next = left == 0 ? to : edges.size();
            if (left > 0) {
                edges.add(new ArrayList<>());
            }
            edges.get(at).add(next);
            if (twoWay) {
                edges.get(next).add(at);
            }
            at = next;
        }
    }

    private <S> void check(Graph<S> graph, List<S> starts, Set<S> goals) {
        Set<List<S>> routes = Digraph.routes(graph, starts, goals);
        OptionalLong most = routes.stream().mapToLong(route -> route.size() - 1).max();
        Start.Longest<S> longest = search.fromAll(starts).longest(graph);
        assertThat(longest.costTo(goals::contains)).as("%s", graph).isEqualTo(most);
        Optional<Route<S>> route = longest.routeTo(goals::contains);
        assertThat(route.isPresent()).isEqualTo(most.isPresent());
        if (route.isPresent()) {
            assertThat(routes.contains(route.get().states())).as("%s", graph).isTrue();
            assertThat(route.get().cost()).isEqualTo(most.getAsLong());
        }
    }

    @Test
    void noRouteIsProvedWithoutTryingAny() {
        Grid field = Grid.of(100, 100, at -> at.x() == 98 ? '#' : '.');
        assertThat(search.from(new Point(0, 0)).longest(field.steps(".")).routeTo(at -> at.x() == 99))
                .isEmpty();
        assertThat(search.statesExpanded()).isEqualTo(98 * 100);
    }

    @Test
    void aGraphWithoutLoopsTakesWorkInProportionToItsSize() {
        Grid field = Grid.of(100, 100, at -> '.');
        Graph<Point> downOrRight = field.steps((from, to) -> to.x() + to.y() > from.x() + from.y());
        assertThat(search.from(new Point(0, 0)).longest(downOrRight).costTo(new Point(99, 99)::equals))
                .hasValue(198);
        assertThat(search.statesExpanded()).isLessThan(2 * 100 * 100);
    }

    @Test
    void roomsInARowAddUpTheirWorkInsteadOfMultiplyingIt() {
        Grid rooms = Grid.of(4 * 12 - 1, 3, at -> at.x() % 4 == 3 && at.y() != at.x() / 4 % 2 ? '#' : '.');
        assertThat(search.from(new Point(0, 0)).longest(rooms.steps(".")).costTo(new Point(46, 2)::equals))
                .hasValue(108);
        assertThat(search.statesExpanded()).isLessThan(20_000);
    }

    @Test
    void aRouteMayPassAnyNumberOfJunctions() {
        int last = 200_000;
        Graph<Integer> ringWithExits = (n, next) -> {
            next.accept(n == last ? 0 : n + 1);
            next.accept(-1);
        };
        assertThat(search.from(0).longest(ringWithExits).costTo(n -> n < 0)).hasValue(last + 1);
    }
}
