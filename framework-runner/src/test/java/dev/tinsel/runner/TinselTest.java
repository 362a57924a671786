package dev.tinsel.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TinselTest {
    public static final class Sum implements Puzzle {
        @Override
        public PuzzleInfo info() {
            return PuzzleInfo.of(2018, 1, "Sum");
        }

        @Override
        public Solver parse(Input input) {
            return context -> Answer.of(Arrays.stream(input.numbers()).sum());
        }

        @Override
        public Optional<String> sample() {
            return Optional.of("1 2 3");
        }
    }

    static final class Year2018Day07 {
        int part1(String input) {
            return input.length();
        }
    }

    @Test
    void oneLineRunsAPuzzleAndReturnsItsAnswers() {
        assertThat(Tinsel.run(Sum.class)).containsExactly(Answer.of(6), Answer.noSuchPart());
    }

    @Test
    void aMissingInputFailsTheCallersTestAndSaysWhereItGoes() {
        assertThatThrownBy(() -> Tinsel.run(Year2018Day07.class)).hasMessageContaining("inputs/2018/07.txt");
        assertThatThrownBy(() -> Tinsel.run(2020, 3, Year2018Day07.class)).hasMessageContaining("inputs/2020/03.txt");
    }
}
