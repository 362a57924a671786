package dev.tinsel.runner.adopt.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.Recipe;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class PartResultTest {
    record Total(long value) {}

    static final class Labelled {
        @Override
        public String toString() {
            return "Part 1: 42";
        }
    }

    public static class Day1 {
        public Object part1(String input) {
            return input;
        }
    }

    private static Parts.Outcome ofChosenPart(Object returned) {
        EntryPoint entry = Objects.requireNonNull(
                EntryPoint.find(Day1.class, Recipe.plain(Day1.class).call(1)));
        return PartResult.of(entry, 1, true, returned, new Transcript(false)).outcome();
    }

    @Test
    void theFieldOfTheProjectsOwnTypeIsAGuess() {
        Parts.Outcome outcome = ofChosenPart(new Total(42));

        assertThat(outcome.answer()).hasToString("42");
        assertThat(outcome.doubt()).isNotNull();
    }

    @Test
    void itsTextIsAnAnswerIfItLabelsThePart() {
        Parts.Outcome outcome = ofChosenPart(new Labelled());

        assertThat(outcome.answer()).hasToString("42");
        assertThat(outcome.doubt()).isNull();
    }
}
