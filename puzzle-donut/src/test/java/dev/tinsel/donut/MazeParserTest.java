package dev.tinsel.donut;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tinsel.api.Answer;
import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MazeParserTest {
    private static final String CLEAN = """
                   A   B
                   A   C
              #####.###.#####
              #.......#.....#
              #.#####.#####.#
              #.#    B    #.#
              #.#    C    #.#
            DE..#         #..ZZ
              #.#         ###
              #.#       DE..#
              #.#         #.#
              #.###########.#
              #.............#
              ###############
              ###############
            """;

    private static List<Answer> solve(Input input) {
        Solver solver = new DonutMaze().parse(input);
        return List.of(solver.part1(Context.create()), solver.part2(Context.create()));
    }

    private static String withLine(int line, UnaryOperator<String> edit) {
        List<String> lines = new ArrayList<>(CLEAN.lines().toList());
        lines.set(line - 1, edit.apply(lines.get(line - 1)));
        return String.join("\n", lines);
    }

    static Stream<String> harmlessForms() {
        return Stream.of(
                CLEAN,
                CLEAN.toLowerCase(Locale.ROOT),
                CLEAN.indent(3),
                CLEAN.replace("\n", "    \r\n\r\n"),
                CLEAN.replace(' ', '\u00A0'),
                "\uFEFF\n\n" + CLEAN.stripTrailing());
    }

    @ParameterizedTest
    @MethodSource("harmlessForms")
    void aHarmlessFormGivesTheCleanAnswersInSilence(String form) {
        Input input = Input.of(form);
        assertThat(solve(input)).containsExactly(Answer.of(15), Answer.noSolution());
        assertThat(input.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 9, 15})
    void aLooseMarkInTheMarginIsIgnoredWithAWarning(int line) {
        Input input = Input.of(withLine(line, text -> "#" + text.substring(1)));
        assertThat(solve(input)).isEqualTo(solve(Input.of(CLEAN)));
        assertThat(input.warnings()).singleElement().asString().contains("line " + line + ", column 1", "stray '#'");
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                Arguments.of(withLine(4, text -> text.replace("#.....#", "#..?..#")), 4, "'?'"),
                Arguments.of(withLine(4, text -> text.replace("#.....#", "#......#")), 4, "stray"),
                Arguments.of(withLine(4, text -> text.replace("#.....#", "#....#")), 4, "short"),
                Arguments.of(withLine(4, text -> text.replace("#.....#", "#......")), 4, "no label"),
                Arguments.of(withLine(5, String::strip), 5, "Leading spaces"),
                Arguments.of(CLEAN.strip(), 1, "Leading spaces"),
                Arguments.of(CLEAN.replaceAll("(?m)^ +", ""), 8, "Leading spaces"),
                Arguments.of(withLine(1, text -> "\t" + text.strip()), 1, "tab"),
                Arguments.of("My input\n" + CLEAN, 1, "title"),
                Arguments.of(CLEAN.replace('A', ' '), 3, "no AA"),
                Arguments.of(CLEAN.replace("..ZZ", ".#"), 0, "no ZZ"),
                Arguments.of(CLEAN.replace("ZZ", "AA"), 8, "second AA"),
                Arguments.of(withLine(8, text -> text.replace("DE", "ED")), 8, "only once"),
                Arguments.of(CLEAN.replace("DE", "BC"), 10, "4 times"),
                Arguments.of(CLEAN.substring(0, CLEAN.indexOf("  #.#       DE")), 9, "cut off"),
                Arguments.of(CLEAN.substring(0, CLEAN.length() - 9), 15, "cut off"),
                Arguments.of(CLEAN + CLEAN, 16, "twice"),
                Arguments.of("#.###\n#>.<#\n#.^.#\n###.#\n", 0, "another day"),
                Arguments.of("199\n200\n208\n", 0, "another day"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("damage")
    void damageIsRefusedWithItsCauseAndLine(String text, int line, String cause) {
        var error = catchThrowableOfType(BadInputException.class, () -> solve(Input.of(text)));
        assertThat(error).hasMessageContaining(cause);
        assertThat(error.line()).isEqualTo(line);
    }

    @Test
    void noRowOfAUsualMazeCanGoMissingInSilence() {
        List<String> rows = new DonutMaze().sample().orElseThrow().lines().toList();
        for (int lost = 0; lost < rows.size(); lost++) {
            List<String> rest = new ArrayList<>(rows);
            rest.remove(lost);
            Input input = Input.of(String.join("\n", rest));
            var refusal = catchThrowableOfType(BadInputException.class, () -> solve(input));
            assertThat(refusal != null || !input.warnings().isEmpty())
                    .as("row %d", lost)
                    .isTrue();
        }
    }

    @Test
    void everyMutationEndsInAnAnswerOrARefusal() {
        Random random = new Random(3);
        List<String> pieces = List.of("", "", ".", "#", "A", "z", "\n", "\r", " ", " ", "\t", "?", "\u00FF", CLEAN);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder(CLEAN);
            for (int edits = random.nextInt(3); edits >= 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int removed = random.nextInt(4) == 0 ? random.nextInt(260) : random.nextInt(2);
                text.replace(at, at + removed, pieces.get(random.nextInt(pieces.size())));
            }
            try {
                solve(Input.of(text.toString().getBytes(ISO_8859_1)));
            } catch (BadInputException refusal) {
                refused++;
            }
        }
        assertThat(refused).isBetween(10_000, 19_900);
    }
}
