package dev.tinsel.runner.adopt.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Parts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtsTest {
    private static boolean isGuess(Answer answer, boolean chosen) {
        Parts.Outcome outcome =
                Doubts.ofPlaceholder(Parts.Outcome.of(answer), 2, chosen, new Printout(List.of(), 0, true));
        return outcome.doubt() != null;
    }

    @ParameterizedTest
    @CsvSource({"1431.0, true, 1", "1.431E7, true, 1", "1431.0, false, 0", "1431, true, 0"})
    void aDoubleAsTextFromAChosenMethodIsReadAsIfPrinted(String returned, boolean chosen, int lines) {
        assertThat(Doubts.linesOf(returned, chosen)).hasSize(lines);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Part2", "TODO", "???", "see day10.png", "42 (by hand)", ""})
    void aNoteIsAGuessOnlyFromAMethodThatTinselChose(String text) {
        assertThat(isGuess(Answer.of(text), true)).isTrue();
        assertThat(isGuess(Answer.of(text), false)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"42", "CMZ", "4,6,3", "2=-1=0", "#  #\n ## "})
    void anAnswerOrAPictureStands(String text) {
        assertThat(isGuess(Answer.of(text), true)).isFalse();
    }

    @Test
    void theValueInANoteIsTheGuess() {
        Parts.Outcome note = Parts.Outcome.of(Answer.of("Total: 42"));
        assertThat(Doubts.ofPlaceholder(note, 1, true, new Printout(List.of("7"), 0, true))
                        .answer())
                .isEqualTo(Answer.of(42));
    }

    @Test
    void aPartsOwnNumberIsAGuessOnlyBesideAPrintedValue() {
        Parts.Outcome two = Parts.Outcome.of(Answer.of(2));
        assertThat(Doubts.ofPlaceholder(two, 2, true, new Printout(List.of("7"), 0, true))
                        .answer())
                .isEqualTo(Answer.of(7));
        assertThat(isGuess(Answer.of(2), true)).isFalse();
    }

    @Test
    void aMissingPartIsNoNote() {
        assertThat(isGuess(Answer.noSuchPart(), true)).isFalse();
    }

    record Total(long value) {}

    static final class Labelled {
        @Override
        public String toString() {
            return "Part 1: 42";
        }
    }

    private static Parts.Outcome ofChosenPart(Object returned) {
        return new Printout(Doubts.linesOf(returned, true), 0, true).outcome(1, false);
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
