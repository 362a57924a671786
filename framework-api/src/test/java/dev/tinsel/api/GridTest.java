package dev.tinsel.api;

import static dev.tinsel.api.InputTest.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                " a\nbcd\ne",
                "\n \n a\nbcd\ne\n\n",
                " a\n\nbcd\n\ne\n\n",
                "    a\n   bcd\n   e",
                "\t a\n\tbcd\n\te",
                " a   \nbcd\t\ne "
            })
    void whatEditorsAddIsLeftOut(String saved) {
        assertThat(Input.of(saved).grid()).hasToString(" a \nbcd\ne  \n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "..|..||..|..; 3; 1; pasted twice",
                ".#|..||#.|..; 3; 1; row is missing",
                "Day 1||..|..; 2; 1; title",
                "Day one|..#|#..|...; 1; 1; title",
                "..|.\t.|..; 2; 2; tab",
                "..|.é|..; 2; 2; U+00E9",
                "||..#|#?.|...; 4; 2; Unexpected '?'",
                "..#|#.|...; 2; 3; too short",
                "..#|#...|...; 2; 4; stray",
                "..#|#..|.; 3; 2; cut off",
                "...| ...| ...; 1; 4; leading spaces",
                ".&gt.|...|123|456; 1; 2; another day"
            })
    void damageIsRefusedWithItsCauseAndPlace(String rows, int line, int column, String cause) {
        var error = refusal(() -> Input.of(rows.replace('|', '\n')).grid().requireOnly(".#"));
        assertThat(error).hasMessageContaining(cause);
        assertThat(List.of(error.line(), error.column())).containsExactly(line, column);
    }

    @Test
    void aCropPointsIntoTheFileAsSaved() {
        Input input = Input.of("\r\n  abc\r\n\r\n  def\r\n");
        Grid crop = input.grid().crop(new Point(1, 1), 2, 1);
        assertThat(crop).hasToString("ef\n");
        assertThat(crop.error(crop.find('f'), "here").lineText()).isEqualTo("  def");
        crop.warn(crop.find('f'), "odd");
        assertThat(input.warnings()).containsExactly("line 4, column 5: odd");
    }

    @Test
    void findWantsExactlyOne() {
        Grid grid = Input.of("S.\n.S").grid();
        assertThat(refusal(() -> grid.find('E'))).hasMessageContaining("no 'E'");
        assertThat(refusal(() -> grid.find('S')).line()).isEqualTo(2);
    }

    @Test
    void oneLongLineCannotBlowAGridUp() {
        assertThat(refusal(() ->
                        Input.of("#".repeat(100_000) + "\n#".repeat(100_000)).grid()))
                .hasMessageContaining("differ too much");
    }

    @Test
    void cellsOfAgreesWithLookingAtEachCell() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int width = 1 + random.nextInt(140);
            StringBuilder text = new StringBuilder();
            for (int y = random.nextInt(5); y >= 0; y--) {
                random.ints(width, '!', '~' + 1).forEach(text::appendCodePoint);
                text.append('\n');
            }
            Grid grid = Input.of(text.toString()).grid();
            int[] expected = IntStream.range(0, width * grid.height())
                    .filter(cell -> "!#~a".indexOf(grid.at(grid.pointOf(cell))) >= 0)
                    .toArray();
            assertThat(grid.cellsOf("!#~a").stream().toArray()).isEqualTo(expected);
        }
    }
}
