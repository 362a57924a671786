package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.Observation;
import dev.tinsel.api.internal.SearchTrace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A search over a grid's own steps must be like the general one, which the same steps get as a lambda. */
class GridSearchTest {
    private static final String SYMBOLS = "....a~ #?c";
    private static final Grid OPEN = Grid.of(40, 30, at -> '.');

    /** A question, and a log of each call of the user's code that it makes. */
    private record Trial(Grid grid, List<Point> starts, int goals, long limit, List<Object> calls) {
        static Trial random(Random random) {
            int side = random.nextInt(8) == 0 ? 45 : 9;
            Grid grid = Grid.of(
                    1 + random.nextInt(side),
                    1 + random.nextInt(side),
                    at -> SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
            int margin = random.nextInt(10) == 0 ? 1 : 0;
            List<Point> starts = Stream.generate(() -> new Point(
                            random.nextInt(-margin, grid.width() + margin),
                            random.nextInt(-margin, grid.height() + margin)))
                    .limit(random.nextInt(20) == 0 ? random.nextInt(250, 260) : random.nextInt(4))
                    .toList();
            return new Trial(grid, starts, 1 + random.nextInt(200), random.nextInt(12), new ArrayList<>());
        }

        boolean isGoal(Point at) {
            calls.add(at);
            return (7 * at.x() + 13 * at.y() + 1) % goals == 0;
        }

        boolean climbs(Point from, Point to) {
            calls.add(List.of(from, to));
            return grid.at(to) <= grid.at(from) + 60;
        }

        Graph<Point> asLambda(BiPredicate<Point, Point> allowed) {
            return (from, next) -> from.neighbours().stream()
                    .filter(to -> grid.contains(to) && allowed.test(from, to))
                    .forEach(next);
        }

        /** Returns all that a user can see of each question. */
        List<Object> outcomes(Graph<Point> graph) {
            List<Function<Routes<Point>, Object>> questions = List.of(
                    routes -> routes.costTo(this::isGoal),
                    routes -> describe(routes.routeTo(this::isGoal)),
                    routes -> describe(routes.routeTo(this::isGoal, Comparator.comparing(at -> at.x() / 2))),
                    routes -> routes.bestRoutesTo(this::isGoal).map(best -> List.of(best.count(), best.states())),
                    routes -> List.copyOf(routes.states()),
                    routes -> describe(routes.costs()),
                    routes -> describe(routes.costsWithin(limit)));
            List<Object> outcomes = new ArrayList<>();
            for (Function<Routes<Point>, Object> question : questions) {
                calls.clear();
                Search search = Context.create().search();
                outcomes.add(question.apply(search.fromAll(starts).bfs(graph)));
                outcomes.add(search.statesExpanded());
                outcomes.add(List.copyOf(calls));
            }
            return outcomes;
        }

        private static Object describe(Optional<Route<Point>> route) {
            return route.map(found -> List.of(found.states(), found.costs()));
        }

        private Object describe(Map<Point, Long> costs) {
            List<Object> seen = new ArrayList<>(costs.entrySet());
            costs.forEach((at, cost) -> seen.add(List.of(at, cost)));
            for (Point at : new Point.Box(new Point(-1, -1), new Point(grid.width(), grid.height())).points()) {
                seen.add(costs.get(at));
            }
            return seen;
        }
    }

    @Test
    void stepsOntoSymbolsGiveWhatTheGeneralSearchDoes() {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            Trial trial = Trial.random(random);
            // The last symbol is no cell's, though its lowest bits are those of #.
            String open = List.of(".a~ ?", ".c", "", ".a?\u00A3").get(random.nextInt(4));
            Graph<Point> general =
                    trial.asLambda((from, to) -> open.indexOf(trial.grid().at(to)) >= 0);
            assertThat(trial.outcomes(trial.grid().steps(open))).isEqualTo(trial.outcomes(general));
        }
    }

    @Test
    void stepsByATestGiveWhatTheGeneralSearchDoesAfterTheSameCalls() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            Trial trial = Trial.random(random);
            assertThat(trial.outcomes(trial.grid().steps(trial::climbs)))
                    .isEqualTo(trial.outcomes(trial.asLambda(trial::climbs)));
        }
    }

    @Test
    void anObserverSeesEachState() {
        List<Object> seen = new ArrayList<>();
        SearchTrace trace = new SearchTrace() {
            @Override
            public long expanded(Object state, long cost) {
                seen.add(Map.entry(state, cost));
                return 0;
            }

            @Override
            public void ended(String question, Finding finding) {
                seen.add(finding);
            }
        };
        Observation observation = Observation.start((source, method, count) -> trace);
        try (observation) {
            walks(OPEN).costs();
        }
        List<Object> expected = new ArrayList<>(walks(OPEN).costs().entrySet());
        expected.add(new Finding.AllStates(40 * 30));
        assertThat(seen).isEqualTo(expected);
    }

    @Test
    void aGoalMayItselfSearch() {
        Predicate<Point> isFar = at -> walks(OPEN).costTo(at::equals).orElseThrow() == 9;
        assertThat(walks(OPEN).costTo(isFar)).hasValue(9);
    }

    @Test
    void aResultOutlivesLaterSearches() {
        Map<Point, Long> near = walks(OPEN).costsWithin(1);
        Context.create().search().from(new Point(9, 9)).bfs(OPEN.steps(".")).costs();
        assertThat(near).isEqualTo(Map.of(Point.ORIGIN, 0L, new Point(1, 0), 1L, new Point(0, 1), 1L));
    }

    @Test
    void aCancelledSearchLeavesNothingForTheNext() {
        int[] checks = {0};
        Search search = Search.cancelledWhen(() -> ++checks[0] > 2);
        assertThatThrownBy(() -> search.from(Point.ORIGIN).bfs(OPEN.steps(".")).states())
                .isInstanceOf(CancellationException.class);
        assertThat(search.statesExpanded()).isBetween(1L, 200L);
        assertThat(walks(OPEN).states()).hasSize(40 * 30);
    }

    @Test
    void threadsMaySearchOneGridAtOnce() {
        Routes<Point> walks = walks(OPEN);
        assertThat(IntStream.range(0, 400)
                        .parallel()
                        .mapToObj(i -> walks.costs().get(new Point(39, 29))))
                .containsOnly(68L);
    }

    private static Routes<Point> walks(Grid grid) {
        return Context.create().search().from(Point.ORIGIN).bfs(grid.steps("."));
    }
}
