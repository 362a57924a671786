package dev.tinsel.runner.support.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LettersTest {
    private static final String SMALL = """
            #...#####..##..###.
            #...#...#.#..#..#..
            .#.#...#..#.....#..
            ..#...#...#.##..#..
            ..#..#....#..#..#..
            ..#..####..###.###.
            """;
    private static final String LARGE = """
            ...###..#....#
            ....#...##...#
            ....#...##...#
            ....#...#.#..#
            ....#...#.#..#
            ....#...#..#.#
            ....#...#..#.#
            #...#...#...##
            #...#...#...##
            .###....#....#
            """;

    @ParameterizedTest
    @CsvSource({"#,.", ".,#", "█,' '", "1,0", "⬜,⬛", "🎄,🌑", "##,'  '", "'# ','  '", "'# ','. '"})
    void bothFontsAreReadInAnyTwoSymbolsAndMargins(String ink, String paper) {
        Map.of(SMALL, "YZGI", LARGE, "JN").forEach((picture, letters) -> {
            String framed = "....\n" + picture.replaceAll("(?m)^", "...") + "..\n\n";
            for (String form :
                    List.of(picture, framed, picture.replaceAll("(?m)\\.+$", ""), picture.replace("\n", "\r\n"))) {
                assertThat(Letters.in(form.replace('#', '!').replace(".", paper).replace("!", ink)))
                        .contains(letters);
            }
        });
    }

    @Test
    void anIndentIsNoThirdSymbol() {
        assertThat(Letters.in(SMALL.indent(4))).contains("YZGI");
    }

    @Test
    void aHeadingIsNoPartOfThePicture() {
        assertThat(Letters.in("The image:\n" + SMALL)).contains("YZGI");
    }

    @Test
    void noPictureWithOneWrongCellIsRead() {
        for (String picture : List.of(SMALL, LARGE)) {
            for (int i = 0; i < picture.length(); i++) {
                char[] cells = picture.toCharArray();
                if (cells[i] != '\n') {
                    cells[i] = cells[i] == '#' ? '.' : '#';
                    assertThat(Letters.in(new String(cells)))
                            .as(new String(cells))
                            .isEmpty();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "42", "1\n2\n3\n4\n5\n6", "#\n#\n#\n#\n#\n#", "####\n####"})
    void otherTextIsLeftAsItIs(String text) {
        assertThat(Letters.spelt(text)).isEqualTo(text.isBlank() ? "" : text);
    }

    @Test
    void spaceAroundAnAnswerDoesNotCountButAPictureKeepsItsMargin() {
        String picture = "\n ##  ###\n#  #  # \n#  #  # \n####  # \n#  #  # \n#  # ###\n";
        assertThat(Letters.spelt(" 6\r\n")).isEqualTo("6");
        assertThat(Letters.trimmed(picture)).isEqualTo(picture);
        assertThat(Letters.same(picture, " AI ")).isTrue();
        assertThat(Letters.same("a\nb\n", "a\nb")).isTrue();
        assertThat(Letters.same("6 0", "60")).isFalse();
    }
}
