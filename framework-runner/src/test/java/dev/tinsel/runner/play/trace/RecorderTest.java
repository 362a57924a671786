package dev.tinsel.runner.play.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Direction;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Routes;
import dev.tinsel.api.search.Search;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecorderTest {
    record Xy(long x, long y) {}

    record Cell(int row, int col) {}

    record Beam(Direction heading, Xy at) {}

    record Ball(Point velocity, Point position) {}

    record Timed(int x, int y, int tick) {}

    record Mute(int x, int y) {
        @Override
        public String toString() {
            throw new IllegalStateException();
        }
    }

    private static Routes<Point> square(Search search, int side) {
        return search.from(new Point(0, 0)).bfs((at, next) -> {
            next.accept(new Point(Math.min(side - 1, at.x() + 1), at.y()));
            next.accept(new Point(at.x(), Math.min(side - 1, at.y() + 1)));
        });
    }

    private static Set<Point> squaresOf(Trace.Search search) {
        Trace.States visits = search.visits().states();
        return IntStream.range(0, visits.size())
                .mapToObj(i -> new Point(
                        visits.xs()[i] / search.visits().square(),
                        visits.ys()[i] / search.visits().square()))
                .collect(Collectors.toSet());
    }

    @Test
    void aPlaceIsAPointOrTwoCoordinatesAlsoInsideRecords() {
        Point place = new Point(3, -4);
        List<Object> placed = List.of(
                place,
                new Xy(3, -4),
                new Cell(-4, 3),
                new Beam(Direction.UP, new Xy(3, -4)),
                new Ball(new Point(1, 0), place),
                new java.awt.Point(3, -4));
        assertThat(placed).extracting(Places::of).containsOnly(place);
        assertThat(List.of(7L, "3,4", List.of(place), new Beam(Direction.UP, null), new Xy(1L << 40, 0)))
                .extracting(Places::of)
                .containsOnlyNulls();
    }

    @Test
    void aSmallSearchIsKeptWholeWithItsRoute() {
        Trace.Search search = Traces.of(kernel -> square(kernel, 2).costTo(new Point(1, 1)::equals))
                .searches()
                .get(0);
        assertThat(List.of(
                        search.call(),
                        search.outcome().result(),
                        search.expanded(),
                        search.visits().stride()))
                .containsExactly("bfs, costTo", "2", 3L, 1L);
        assertThat(search.visits().states().values()).containsExactly(0, 1, 1);
        assertThat(search.route().texts()).hasSize(3).endsWith(new Point(1, 1).toString());
        assertThat(search.route().values()).containsExactly(0, 1, 2);
    }

    @Test
    void thinningManyStatesOnFewPlacesLosesNoPlace() {
        Trace.Search search = Traces.of(kernel -> kernel.from(new Timed(0, 0, 0))
                        .bfs((at, next) ->
                                next.accept(new Timed(at.tick() % 100, at.tick() == 777_776 ? 50 : 0, at.tick() + 1)))
                        .costTo(at -> at.tick() == 1_000_000))
                .searches()
                .get(0);
        assertThat(search.expanded()).isEqualTo(1_000_000);
        assertThat(search.visits().stride()).isEqualTo(4);
        assertThat(squaresOf(search)).hasSize(101).contains(new Point(76, 50));
        assertThat(search.route().ordinals())
                .hasSize(Conclusions.MOST_ROWS)
                .startsWith(0)
                .endsWith(1_000_000);
    }

    @Test
    void tooManyPlacesMergeIntoSquaresThatAreAllKept() {
        Trace.Search search =
                Traces.of(kernel -> square(kernel, 1000).states()).searches().get(0);
        assertThat(search.visits().states().size()).isLessThanOrEqualTo(VisitSample.MOST_VISITS);
        assertThat(search.visits().square()).isEqualTo(2);
        assertThat(squaresOf(search)).hasSize(500 * 500);
    }

    @Test
    void ofManySearchesTheFirstAndTheLastShareOneBound() {
        Trace trace = Traces.of(kernel ->
                IntStream.range(0, 60).forEach(i -> square(kernel, 120).states()));
        assertThat(trace.begun()).isEqualTo(60);
        assertThat(trace.searches())
                .extracting(Trace.Search::number)
                .hasSize(50)
                .contains(1L, 25L, 36L, 60L);
        assertThat(trace.searches().stream()
                        .mapToInt(search -> search.visits().states().size())
                        .sum())
                .isLessThanOrEqualTo(Recorder.MOST_VISITS);
    }

    @Test
    void aSearchThatStopsHasItsTrueCountThoughItsStatesWereSkipped() {
        Trace trace = Traces.of(kernel -> assertThatThrownBy(() -> kernel.from(1)
                        .bfs((n, next) -> next.accept(n + 1 + 0 / (1991 - n)))
                        .states())
                .isInstanceOf(ArithmeticException.class));
        assertThat(trace.searches().get(0).expanded()).isEqualTo(1991);
        assertThat(trace.searches().get(0).table().title()).isEqualTo("The first 1,000 of 1,991 states expanded");
    }

    @Test
    void aSearchThatThrowsIsKeptAsFarAsItCameWhateverItsStatesSay() {
        Trace trace = Traces.of(kernel -> assertThatThrownBy(() -> kernel.from(new Mute(0, 0))
                        .bfs((at, next) -> next.accept(new Mute(at.x() + 1, 1 / (2 - at.x()))))
                        .states())
                .isInstanceOf(ArithmeticException.class));
        Trace.Search search = trace.searches().get(0);
        assertThat(search.outcome()).isNull();
        assertThat(search.visits().states().texts()).hasSize(3).allMatch(text -> text.contains("toString() threw"));
    }
}
