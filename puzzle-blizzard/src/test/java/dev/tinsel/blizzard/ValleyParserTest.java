package dev.tinsel.blizzard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tinsel.api.Answer;
import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Solver;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ValleyParserTest {
    private static final String CLEAN = ValleyGenerator.generate(12, 6, 3);

    private static List<Answer> solve(Input input) {
        Solver solver = new BlizzardBasin().parse(input);
        return List.of(solver.part1(Context.create()), solver.part2(Context.create()));
    }

    private static String with(int line, int column, String text) {
        int at = (line - 1) * 15 + column - 1;
        return CLEAN.substring(0, at) + text + CLEAN.substring(at + 1);
    }

    static Stream<String> harmlessForms() {
        return Stream.of(
                CLEAN.toUpperCase(Locale.ROOT),
                with(1, 2, "E").replace("#.#\n", "#X#\n"),
                with(1, 2, "e"),
                CLEAN.indent(4),
                CLEAN.replace("\n", "  \r\n\r\n"),
                "\n\n" + CLEAN.strip());
    }

    @ParameterizedTest
    @MethodSource("harmlessForms")
    void aHarmlessFormGivesTheCleanAnswers(String form) {
        assertThat(solve(Input.of(form))).isEqualTo(solve(Input.of(CLEAN)));
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                Arguments.of(with(3, 5, "?"), 3, "'?'"),
                Arguments.of(with(3, 5, "2"), 3, "overlapping"),
                Arguments.of(with(3, 5, "#"), 3, "wall stands inside"),
                Arguments.of(with(3, 5, "E"), 3, "'E' stands inside"),
                Arguments.of(with(3, 5, ""), 3, "too short"),
                Arguments.of(with(3, 5, ".."), 3, "15 long"),
                Arguments.of(with(4, 1, "."), 4, "side wall"),
                Arguments.of(with(1, 5, "."), 1, "second gap"),
                Arguments.of(with(1, 2, "#"), 1, "no gap"),
                Arguments.of(with(1, 2, "X"), 1, "'X'"),
                Arguments.of(CLEAN.replace("<", "&lt;"), 2, "HTML-escaped"),
                Arguments.of("My input:\n" + CLEAN, 1, "title"),
                Arguments.of(CLEAN + "Thanks\n", 9, "title"),
                Arguments.of(CLEAN.indent(2).strip(), 1, "leading spaces"),
                Arguments.of(CLEAN.substring(0, 70), 5, "cut off"),
                Arguments.of(CLEAN.substring(0, 75), 5, "cut off"),
                Arguments.of(CLEAN.substring(15), 1, "cut off"),
                Arguments.of(CLEAN + CLEAN, 9, "twice"),
                Arguments.of(CLEAN + "\n" + CLEAN, 9, "twice"),
                Arguments.of(CLEAN.strip() + CLEAN, 8, "twice"),
                Arguments.of("199\n200\n208\n", 0, "another day"),
                Arguments.of("abcdef\n", 0, "another day"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("damage")
    void damageIsRefusedWithItsCauseAndLine(String text, int line, String cause) {
        var error = catchThrowableOfType(BadInputException.class, () -> solve(Input.of(text)));
        assertThat(error).hasMessageContaining(cause);
        assertThat(error.line()).isEqualTo(line);
    }

    @Test
    void aUsualWidthWithARowTooFewIsNotSolvedInSilence() {
        Input input = Input.of(ValleyGenerator.generate(120, 24, 1));
        solve(input);
        assertThat(input.warnings()).singleElement().asString().contains("row is missing");
    }

    @Test
    void everyMutationEndsInAnAnswerOrARefusal() {
        Random random = new Random(3);
        List<String> pieces =
                List.of("", "", ".", "#", "<", "v", "\n", "\r", " ", "\t", "2", "E", "\0", "\u00FF", CLEAN);
        int refused = 0;
        for (int round = 0; round < 10_000; round++) {
            StringBuilder text = new StringBuilder(CLEAN);
            for (int edits = random.nextInt(3); edits >= 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int removed = random.nextInt(4) == 0 ? random.nextInt(130) : random.nextInt(2);
                text.replace(at, at + removed, pieces.get(random.nextInt(pieces.size())));
            }
            try {
                solve(Input.of(text.toString().getBytes(ISO_8859_1)));
            } catch (BadInputException refusal) {
                refused++;
            }
        }
        assertThat(refused).isBetween(5000, 9900);
    }
}
