package dev.tinsel.runner.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Search;
import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.play.trace.Traces;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GifTest {
    private static final int CELL = 28;
    private static final int MARK = 0xFF5FA2;
    private static final int TEXT = 0xE8EEF8;
    private static final Grid GARDEN = Input.of("AAB\nCCB").grid();

    /** Returns a route along a row of cells, whose last cell leads back to the first if it has a link. */
    private static Gif route(int moves, int cells, boolean hasLink, OptionalDouble speed) throws IOException {
        RouteGif gif = new RouteGif(moves, made -> {
            byte[] roles = new byte[cells];
            roles[made % cells] = 1;
            int[] links = hasLink ? new int[] {cells - 1, 0} : new int[0];
            return new Picture(
                    cells,
                    1,
                    ".".repeat(cells),
                    roles,
                    List.of("FLOOR", "PLAYER"),
                    links,
                    Map.of(),
                    List.of(),
                    made,
                    false,
                    false,
                    List.of());
        });
        return Gif.read(gif.draw(speed).bytes());
    }

    private static Gif search(Consumer<Search> ask) throws IOException {
        Searches searches = new Searches(Traces.of(ask), GARDEN, Searches.Ending.ENDED);
        return Gif.read(
                searches.toGif(searches.numbered(1), OptionalDouble.empty()).bytes());
    }

    @ParameterizedTest
    @CsvSource({"100, false", "10800, false", "100, true", "3000, true"})
    void aRouteTakesAbout20SecondsAndThenAPauseHoweverLongItIs(int moves, boolean hasLink) throws IOException {
        List<Integer> centiseconds =
                route(moves, 5, hasLink, OptionalDouble.empty()).centiseconds();
        assertThat(centiseconds.stream().mapToInt(Integer::intValue).sum()).isBetween(2100, 2300);
    }

    @Test
    void aChosenSpeedIsKeptWhereAFrameForEachMoveWouldBeTooShort() throws IOException {
        assertThat(route(6, 9, false, OptionalDouble.of(10)).centiseconds())
                .containsExactly(10, 10, 10, 10, 10, 10, 200);
        assertThat(route(6, 9, false, OptionalDouble.of(100)).centiseconds()).containsExactly(2, 2, 2, 200);
    }

    @Test
    void setsHaveColoursOfTheirOwn() throws IOException {
        Gif gif = search(search -> search.fromAll(GARDEN.findAll("ABC"))
                .components(GARDEN.steps((from, to) -> GARDEN.at(from) == GARDEN.at(to))));
        List<Integer> colours = IntStream.range(0, 6)
                .mapToObj(i -> gif.colour(-1, i % 3 * CELL, i / 3 * CELL))
                .toList();
        assertThat(colours)
                .isSubsetOf(SetColours.COLOURS)
                .extracting(colours::indexOf)
                .containsExactly(0, 0, 2, 3, 3, 2);
    }

    @Test
    void theGoalsOfACountAreRingedAtTheEnd() throws IOException {
        Gif gif = search(search -> search.from(new Point(0, 0))
                .acyclic(GARDEN.steps((from, to) -> to.x() + to.y() > from.x() + from.y()))
                .countTo(new Point(2, 1)::equals));
        assertThat(gif.colour(-1, 2 * CELL + 1, CELL + CELL / 2)).isEqualTo(MARK);
        assertThat(gif.colour(-2, 2 * CELL + 1, CELL + CELL / 2)).isNotEqualTo(MARK);
    }

    @Test
    void aCycleEndsOnEveryLineOfTheStateThatWasAskedFor() throws IOException {
        Gif gif = search(
                search -> search.from("").iterate(state -> "#\n".repeat(40)).after(1000));
        assertThat(IntStream.rangeClosed(1, 40).map(line -> gif.colour(-1, Raster.MARGIN, line * Raster.ROW_HEIGHT)))
                .containsOnly(TEXT);
    }
}
