package dev.tinsel.runner.source.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Point3;
import dev.tinsel.runner.core.host.Parts;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReturnValuesTest {
    static final class Day01 {
        Object part1(String input) {
            return input;
        }
    }

    private static Parts.Outcome outcome(Object returned) {
        EntryPoint entry = EntryPoint.find(Day01.class, Call.of("Day01", "part1"));
        return ReturnValues.outcome(entry, returned, Answer.noSolution());
    }

    static Stream<Object[]> numbers() {
        return Stream.of(
                new Object[] {Math.pow(2, 60), "1152921504606846976", true},
                new Object[] {Optional.of(-Math.pow(2, 54)), "-18014398509481984", true},
                new Object[] {Math.pow(2, 53), "9007199254740992", false},
                new Object[] {1e8f, "100000000", true},
                new Object[] {0.1, "0.1", false},
                new Object[] {-0.0, "0", false},
                new Object[] {new BigDecimal("1E+3"), "1000", false},
                new Object[] {new BigDecimal("12.00"), "12", false},
                new Object[] {new BigDecimal("1.50"), "1.50", false},
                new Object[] {new BigDecimal("1E-8"), "0.00000001", false});
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void aNumberHasAllItsDigitsAndAWarningIfSomeMayBeLost(Object number, String text, boolean warned) {
        assertThat(outcome(number).answer()).isEqualTo(Answer.of(text));
        assertThat(outcome(number).warning() != null).isEqualTo(warned);
        assertThat(ReturnValues.lines(List.of(number instanceof Optional<?> optional ? optional.get() : number)))
                .containsExactly(text);
    }

    @Test
    void whatIsNoNumberIsNoAnswer() {
        assertThatThrownBy(() -> outcome(Double.NaN)).hasMessageContaining("returned NaN");
        assertThatThrownBy(() -> outcome(null)).hasMessageContaining("returned null");
    }

    private record Answers(long part2, String part1) {}

    private static final class Result {
        final long value = 42;
    }

    @Test
    void anObjectWithNoTextOfItsOwnIsShownByItsFields() {
        Result result = new Result();
        assertThat(ReturnValues.lines(result)).containsExactly("value: " + result.value);
    }

    private record Place(int x, int y) {}

    @Test
    void twoAnswersInOneObjectAreTheParts() {
        for (Object both : List.of(new Answers(2, "a"), new Object[] {"a", 2L}, List.of("a", 2L), Map.entry("a", 2L))) {
            assertThat(ReturnValues.bothParts(both)).contains(List.of("a", 2L));
        }
        for (Object other : List.of(new Place(1, 2), List.of(1, 2, 3), "ab", List.of(List.of(), List.of()))) {
            assertThat(ReturnValues.bothParts(other)).isEmpty();
        }
    }

    @Test
    void aPointOrCharactersAreOneAnswerAsTheSiteTakesIt() {
        Map.of(new Point(7, -3), "7,-3", new Point3(1, 2, 3), "1,2,3", new char[] {'o', 'k'}, "ok")
                .forEach((returned, text) -> {
                    assertThat(ReturnValues.mayAnswer(returned.getClass())).isTrue();
                    assertThat(outcome(Optional.of(returned)).answer()).isEqualTo(Answer.of(text));
                    assertThat(ReturnValues.lines(returned)).containsExactly(text);
                    assertThat(ReturnValues.bothParts(returned)).isEmpty();
                });
    }
}
