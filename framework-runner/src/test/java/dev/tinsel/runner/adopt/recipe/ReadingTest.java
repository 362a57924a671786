package dev.tinsel.runner.adopt.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingTest {
    /** Returns what is picked for both parts from some lines that each end in a value. A guess ends in a question mark. */
    private static String picked(Reading reading, boolean wholeDay, String output) {
        List<Doubt.Value> values = Stream.of(output.split("/", -1))
                .map(line -> new Doubt.Value(line.replaceFirst(".* ", ""), line))
                .toList();
        Parts.Outcome usual = Parts.Outcome.of(Answer.of("usual")).doubted(new Doubt("", List.of(), values));
        return Stream.of(1, 2)
                .map(part -> reading.pick(usual, part, wholeDay, any -> values))
                .map(outcome -> outcome.answer().text().orElse("") + (outcome.doubt() == null ? "" : "?"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "sum, best, true, best: 5/Sum = 7/lines 3, 7 5",
        "sum, best, true, sum 7, usual? usual?",
        "sum, best, true, sum 1/sum 7/best 5, usual? usual?",
        "sum, best, false, sum 7/best 5, usual? usual?",
        "answer, answer, false, answer 7/memory 5, 7 7",
        "answer, answer, false, answer 0, usual? usual?",
        "solution 1, solution 2, true, Solution 2.1: 7/Solution 2.2: 5, 7 5",
        "day step 1, day step 2, true, Day 12 step 1: 7/Day 12 step 2: 5, 7 5"
    })
    void labelsGiveAnAnswerOnlyWhereTheyAreAHabit(
            String first, String second, boolean wholeDay, String output, String expected) {
        assertThat(picked(new Reading(List.of(first, second), List.of(0, 0)), wholeDay, output))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"2, 3, 4/5/6, 5? 4?", "2, 3, 6, usual? usual?", "1, 0, 6, 6? ?", "1, 0, 5/6, usual? usual?"})
    void aPlaceGivesAGuess(int first, int second, String output, String expected) {
        assertThat(picked(new Reading(List.of("", ""), List.of(first, second)), true, output))
                .isEqualTo(expected);
    }
}
