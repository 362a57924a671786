package dev.tinsel.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class AnswerTest {
    @Test
    void answersAreEqualWhenTheirTextIs() {
        assertThat(Answer.of(7)).isEqualTo(Answer.of("7")).isEqualTo(Answer.of(BigInteger.valueOf(7)));
        assertThat(Answer.of(OptionalLong.empty()))
                .isEqualTo(Answer.noSolution())
                .isNotEqualTo(Answer.noSuchPart())
                .isNotEqualTo(Answer.of("no solution"));
    }

    @Test
    void anExampleHandsItsOptionsToAContext() {
        Example example = Example.of("x").part2(5).option("rounds", 10);
        Context context = Context.of(example.options());
        assertThat(example.expected(1)).isEmpty();
        assertThat(example.expected(2)).contains(Answer.of(5));
        assertThat(context.option("rounds", 64)).isEqualTo(10);
        assertThat(context.option("name", "usual")).isEqualTo("usual");
    }

    @Test
    void aCharIsStillItsNumberAndAnExampleTakesText() {
        assertThat(Answer.of('A')).hasToString("65");
        Example example = Example.of("x").part1('A').part2("A");
        assertThat(example.expected(1)).contains(Answer.of(65));
        assertThat(example.expected(2)).contains(Answer.of("A"));
        assertThat(example.part1("B").expected(1)).contains(Answer.of("B"));
    }
}
