package dev.tinsel.runner.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Search;
import dev.tinsel.runner.play.trace.Trace;
import dev.tinsel.runner.play.trace.Traces;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchesTest {
    private static Searches record(Searches.Ending ending, Consumer<Search> searches) {
        return new Searches(Traces.of(searches), null, ending);
    }

    private static void countTo(Search search, int goal) {
        search.from(0).bfs((n, next) -> next.accept(n + 1)).costTo(n -> n == goal);
    }

    /** After 30 searches, one throws at its 100th state, and makes a small search at each state before that. */
    private static void failWithin(Search search) {
        IntStream.range(0, 30).forEach(i -> countTo(search, 500));
        assertThatThrownBy(() -> search.from(1)
                        .bfs((n, next) -> {
                            next.accept(n + 1 + 0 / (100 - n));
                            countTo(search, 2);
                        })
                        .states())
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void theLargestSearchIsShownUnlessThePartFailed() {
        Consumer<Search> two = search -> List.of(50, 5).forEach(goal -> countTo(search, goal));
        assertThat(record(Searches.Ending.ENDED, two).main())
                .map(Trace.Search::number)
                .hasValue(1L);
        assertThat(record(Searches.Ending.FAILED, two).main())
                .map(Trace.Search::number)
                .hasValue(2L);
    }

    @Test
    void theSearchThatFailedIsShownHoweverManyWereMadeInsideIt() {
        Searches searches = record(Searches.Ending.FAILED, SearchesTest::failWithin);
        Trace.Search failed = searches.main().orElseThrow();
        assertThat(failed.number()).isEqualTo(31);
        assertThat(searches.outcome(failed).summary()).isEqualTo("It stopped without an answer, after 100 states.");
        assertThat(searches.after(Searches.Ending.NOT_YET).outcome(failed).result())
                .isEqualTo("running");
        assertThat(searches.after(Searches.Ending.CUT_OFF).size(failed)).isEqualTo("at least 100 states expanded");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 26})
    void setsThatTouchDifferInColourAndEachHasOne(int kinds) {
        Random random = new Random(kinds);
        Grid garden = Grid.of(60, 60, at -> (char) ('A' + random.nextInt(kinds)));
        List<Point> plots = IntStream.range(0, 3600)
                .mapToObj(i -> new Point(i % 60, i / 60))
                .toList();
        Searches searches = record(
                Searches.Ending.ENDED,
                search ->
                        search.fromAll(plots).components(garden.steps((from, to) -> garden.at(from) == garden.at(to))));
        Trace.Search search = searches.numbered(1);
        Trace.States states = search.visits().states();
        int[] shades = searches.animation(search).orElseThrow().shades();
        Map<Point, Integer> visitAt = new HashMap<>();
        IntStream.range(0, states.size()).forEach(i -> visitAt.put(new Point(states.xs()[i], states.ys()[i]), i));
        assertThat(visitAt).hasSize(3600);
        visitAt.forEach((at, visit) -> {
            for (int[] step : new int[][] {{1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
                int other = visitAt.getOrDefault(new Point(at.x() + step[0], at.y() + step[1]), visit);
                assertThat(shades[visit] == shades[other]).isEqualTo(states.values()[visit] == states.values()[other]);
            }
        });
    }

    @Test
    void everyPrintableCharacterHasAGlyphUnlikeThatOfItsOtherCase() {
        assertThat(IntStream.rangeClosed('!', '~').mapToObj(SearchesTest::pixelsOf))
                .doesNotContain(pixelsOf('é'));
        for (char small = 'a'; small <= 'z'; small++) {
            assertThat(pixelsOf(small)).isNotEqualTo(pixelsOf(Character.toUpperCase(small)));
        }
    }

    private static List<Boolean> pixelsOf(int glyph) {
        return IntStream.range(0, PixelFont.WIDTH * PixelFont.HEIGHT)
                .mapToObj(at -> PixelFont.isSet((char) glyph, at % PixelFont.WIDTH, at / PixelFont.WIDTH))
                .toList();
    }
}
