package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches that are large enough to be packed, held against the textbook's on a HashMap and a PriorityQueue. */
class LargeSearchTest {
    private static final int SIDE = 200;
    private static final Point START = new Point(0, 0);
    private static final Point GOAL = new Point(SIDE - 1, SIDE - 1);

    private final Search search = Context.create().search();
    private final int[] weights = new Random(1).ints(SIDE * SIDE, 1, 10).toArray();
    private final WeightedGraph<Point> cave = (from, next) -> from.neighbours().stream()
            .filter(to -> to.x() >= 0 && to.y() >= 0 && to.x() < SIDE && to.y() < SIDE)
            .forEach(to -> next.accept(to, weights[to.y() * SIDE + to.x()]));

    private record Walker(Point at, Point facing, long luggage) {}

    private record Queued<S>(S state, long cost, long key) {}

    private static final class Textbook<S> {
        final Map<S, Long> costs = new HashMap<>();
        long expanded;

        Textbook(S start, WeightedGraph<S> graph, ToLongFunction<S> estimate, S goal) {
            PriorityQueue<Queued<S>> queue = new PriorityQueue<>(Comparator.comparingLong(Queued::key));
            costs.put(start, 0L);
            queue.add(new Queued<>(start, 0, estimate.applyAsLong(start)));
            while (!queue.isEmpty() && !queue.element().state().equals(goal)) {
                Queued<S> from = queue.remove();
                if (from.cost() == costs.get(from.state())) {
                    expanded++;
                    graph.successors(from.state(), (to, step) -> {
                        long cost = from.cost() + step;
                        if (cost < costs.getOrDefault(to, Long.MAX_VALUE)) {
                            costs.put(to, cost);
                            queue.add(new Queued<>(to, cost, cost + estimate.applyAsLong(to)));
                        }
                    });
                }
            }
        }
    }

    /** The luggage outgrows any key in the far corner, after many states have been packed and forgotten. */
    @Test
    void answersEveryQuestionWhenAComponentOutgrowsItsBitsMidway() {
        WeightedGraph<Walker> graph = (from, next) -> cave.successors(from.at(), (to, cost) -> {
            long luggage = to.distanceTo(GOAL) < 40 ? to.hashCode() * 0x9E3779B97F4A7C15L : 0;
            next.accept(new Walker(to, to.x() < from.at().x() ? GOAL : START, luggage), cost);
        });
        Walker start = new Walker(START, START, 0);
        Map<Walker, Long> expected = new Textbook<>(start, graph, state -> 0, null).costs;
        Walker goal = new Walker(GOAL, START, GOAL.hashCode() * 0x9E3779B97F4A7C15L);
        Routes<Walker> routes = search.from(start).dijkstra(graph);
        assertThat(routes.costs().equals(expected)).isTrue();
        assertThat(routes.costTo(goal::equals)).hasValue(expected.get(goal));
        assertThat(routes.costTo(state -> false)).isEmpty();
        Route<Walker> route = routes.routeTo(goal::equals).orElseThrow();
        assertThat(route.costs())
                .isEqualTo(route.states().stream().map(expected::get).toList());
        assertThat(routes.bestRoutesTo(goal::equals).orElseThrow().states()).containsAll(route.states());

        Graph<Walker> steps = (from, next) -> graph.successors(from, (to, cost) -> next.accept(to));
        WeightedGraph<Walker> ones = (from, next) -> steps.successors(from, to -> next.accept(to, 1));
        Routes<Walker> breadthFirst = search.from(start).bfs(steps);
        assertThat(breadthFirst.costs().equals(new Textbook<>(start, ones, state -> 0, null).costs))
                .isTrue();
        assertThat(breadthFirst.costTo(goal::equals)).hasValue(2 * SIDE - 2);
        assertThat(breadthFirst.routeTo(goal::equals).orElseThrow().states()).hasSize(2 * SIDE - 1);
    }

    @Test
    void aGraphGetsBackTheVeryObjectsThatItGave() {
        List<Point> facings = new ArrayList<>();
        Graph<Walker> graph = (from, next) -> {
            facings.add(from.facing());
            cave.successors(from.at(), (to, cost) -> next.accept(new Walker(to, GOAL, 0)));
        };
        assertThat(search.from(new Walker(START, GOAL, 0)).bfs(graph).costTo(state -> false))
                .isEmpty();
        assertThat(facings)
                .hasSize(SIDE * SIDE)
                .allSatisfy(facing -> assertThat(facing).isSameAs(GOAL));
    }

    /** Only one cell in so many has an estimate; the start always has. */
    @ParameterizedTest
    @ValueSource(ints = {2, 50, Integer.MAX_VALUE})
    void anInconsistentEstimateExpandsAboutWhatTheTextbookDoes(int oneIn) {
        ToLongFunction<Point> estimate = at -> at.hashCode() % oneIn == 0 ? at.distanceTo(GOAL) : 0;
        Textbook<Point> textbook = new Textbook<>(START, cave, estimate, GOAL);
        assertThat(search.from(START).aStar(cave, estimate).costTo(GOAL::equals))
                .hasValue(textbook.costs.get(GOAL));
        assertThat(search.statesExpanded()).isLessThan(textbook.expanded * 11 / 10);
    }
}
