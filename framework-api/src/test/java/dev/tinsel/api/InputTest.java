package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InputTest {
    private static final String CLEAN = "  a 1\n\nb -2\n";

    static Stream<Arguments> savedForms() {
        return Stream.of(
                Arguments.of("no final newline", CLEAN.stripTrailing().getBytes(UTF_8)),
                Arguments.of("empty lines at the end", (CLEAN + "\n\n").getBytes(UTF_8)),
                Arguments.of("CRLF", CLEAN.replace("\n", "\r\n").getBytes(UTF_8)),
                Arguments.of(
                        "CRLF converted twice", CLEAN.replace("\n", "\r\r\n").getBytes(UTF_8)),
                Arguments.of("CR", CLEAN.replace("\n", "\r").getBytes(UTF_8)),
                Arguments.of("Unicode line ends", CLEAN.replace("\n", "\u2028").getBytes(UTF_8)),
                Arguments.of("UTF-8 mark", ("\uFEFF" + CLEAN).getBytes(UTF_8)),
                Arguments.of("UTF-16LE", ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE)),
                Arguments.of("UTF-16BE", ("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16BE)),
                Arguments.of("no-break spaces", CLEAN.replace(' ', '\u00A0').getBytes(UTF_8)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("savedForms")
    void everySavedFormGivesTheCleanText(String form, byte[] bytes) {
        assertThat(Input.of(bytes).text()).isEqualTo(CLEAN);
    }

    static Stream<Arguments> wrongFiles() {
        return Stream.of(
                Arguments.of("", "empty"),
                Arguments.of(" \n\t\r\n", "empty"),
                Arguments.of("\u00EF\u00BB\u00BF", "empty"),
                Arguments.of("Puzzle inputs differ by user.\n", "not logged in"),
                Arguments.of("Please don't repeatedly request it\n", "unlocked"),
                Arguments.of("404 Not Found", "error page"),
                Arguments.of("\n<!DOCTYPE html>\n<html>", "HTML"),
                Arguments.of("\0GITCRYPT\0\u0080\u0081", "git-crypt unlock"),
                Arguments.of("version https://git-lfs.example/spec/v1\n", "git lfs pull"),
                Arguments.of("PK\3\4\u00FF\0", "binary"),
                Arguments.of("a\0b\0c\0\n\0", "UTF-16 without"),
                Arguments.of("caf\u00E9\n", "not UTF-8"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("wrongFiles")
    void aWrongFileIsNamedForWhatItIs(String bytes, String cause) {
        assertThatThrownBy(() -> Input.of(bytes.getBytes(ISO_8859_1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anUndecodableByteHasAPlace() {
        var error = refusal(() -> Input.of("ok\r\nab\u00A0c".getBytes(ISO_8859_1)));
        assertThat(List.of(error.line(), error.column())).containsExactly(2, 3);
    }

    @Test
    void aMinusIsASignUnlessItJoinsTwoThings() {
        assertThat(Input.of("x=-3, 2-4\n-7 a-1 +5").numbers()).containsExactly(-3, 2, 4, -7, 1, 5);
    }

    @Test
    void blocksCountLinesFromTheTopOfTheFile() {
        List<Input> blocks = Input.of("\n1\n2\n \n\n3\nx\n").blocks();
        assertThat(blocks).extracting(Input::text).containsExactly("1\n2\n", "3\nx\n");
        assertThat(refusal(() -> blocks.get(1).lines().get(1).number()).line()).isEqualTo(7);
    }

    @Test
    void lastLinesOfOnlySpacesAreEmptyButStayInTheTextThatIsHashed() {
        for (String saved : List.of("1 \n2 \n  \n\n\t", "```\n1 \n2 \n  \n\n\t\n```")) {
            Input input = Input.of(saved);
            assertThat(input.lines()).map(Span::text).containsExactly("1 ", "2 ");
            assertThat(input.skipLines(1).lines()).hasSize(1);
            assertThat(input.text()).isEqualTo("1 \n2 \n  \n\n\t\n");
        }
    }

    @Test
    void aHeaderIsSkippedAndStillCounts() {
        Input input = Input.of("title\n1\nx\n ");
        assertThat(input.skipLines(1).lines()).map(Span::text).containsExactly("1", "x");
        assertThat(refusal(() -> input.skipLines(2).lines().get(0).number()).line())
                .isEqualTo(3);
        assertThat(refusal(() -> input.skipLines(3))).hasMessageContaining("more lines");
        assertThatThrownBy(() -> input.skipLines(-1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void piecesOfALineKnowTheirColumn() {
        Span line =
                Input.of("\uD83C\uDF84 move 99999999999999999999 to b").lines().get(0);
        List<Span> groups = line.match(". move (\\d+) to (\\w)(!)?");
        assertThat(groups).extracting(Span::text).containsExactly("99999999999999999999", "b", "");
        var error = refusal(() -> groups.get(0).number());
        assertThat(error).hasMessageContaining("64 bits");
        assertThat(error.column()).isEqualTo(8);
        assertThat(line.findAll("[a-z]+")).extracting(Span::text).containsExactly("move", "to", "b");
        assertThat(refusal(() -> line.match("turn (\\d+)"))).hasMessageContaining("turn (\\d+)");
    }

    static BadInputException refusal(Runnable reading) {
        var error = catchThrowableOfType(BadInputException.class, reading::run);
        assertThat(error).isNotNull();
        return error;
    }

    @Test
    void wordsLieBetweenWhiteSpaceAndKnowTheirPlace() {
        Input input = Input.of(" turn  left,\n\n\tthen 12 ");
        assertThat(input.words()).map(Span::text).containsExactly("turn", "left,", "then", "12");
        assertThat(input.words().get(3).error("").column()).isEqualTo(7);
        assertThat(input.lines().get(0).match(" tu(.*)ft,").get(0).words())
                .map(Span::text)
                .containsExactly("rn", "le");
    }

    @Test
    void intsAreTheNumbersAndOneThatIsTooLargeIsPointedAt() {
        assertThat(Input.of("x=-2147483648\n2-4").ints()).containsExactly(Integer.MIN_VALUE, 2, 4);
        Span line = Input.of("1 2147483648").lines().get(0);
        assertThatThrownBy(line::ints)
                .hasMessageContaining("numbers()")
                .isInstanceOfSatisfying(
                        BadInputException.class, e -> assertThat(e.column()).isEqualTo(3));
    }

    @Test
    void markdownFencesAroundTheWholeAreLeftOutAndAnyOthersAreNamed() {
        Input fenced = Input.of("\n```text\r\n #.\r\n.#\r\n\r\n``` \r\n");

        assertThat(fenced.text()).isEqualTo(" #.\n.#\n");
        assertThat(fenced.grid().height()).isEqualTo(2);
        assertThatThrownBy(() -> Input.of("```\n\n```\n")).hasMessageContaining("empty");
        for (String text : List.of("```\n#.\n", "```\n#.\n```\nThanks", "Mine:\n```\n#.\n```\n", "#..\n```\n")) {
            assertThatThrownBy(() -> Input.of(text).grid()).hasMessageContaining("Markdown fence");
        }
    }
}
