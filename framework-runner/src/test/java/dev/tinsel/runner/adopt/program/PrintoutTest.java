package dev.tinsel.runner.adopt.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintoutTest {
    /** A guess ends in a question mark, and a dash is no such part. */
    private static String read(String lines, int part, boolean wholeDay) {
        Parts.Outcome reading = new Printout(List.of(lines.split(";", -1)), 0, true).outcome(part, wholeDay);
        return reading.answer().text().orElse("-") + (reading.doubt() == null ? "" : "?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Part 1: 42;Part 2: -7                                  | 42   | -7
            Day 12, part one = 42.;Day 12 PART B -> CMZ            | 42   | CMZ
            T1: 5;T2: 4,6,3                                        | 5    | 4,6,3
            First (solution to part 1): 9;Second 8;Part 2 is 3     | 9    | 3
            Part 1: 42                                             | 42   | -
            Puzzle 2: 42                                           | -?   | 42?
            Part 1: 7;Part 1: 1711;Part 2 (example): 5             | 1711? | -?
            Part 1: 42 (3 ms);Part 2 took 12 ms                    | 42?  | -?
            Part 1: 42 (99.13ms);Part 2: 7 (6ms);Done in 3.5ms     | 42?  | 7?
            Load: (8 ms);Ans1: 42 (3 ms);Ans2: abc (6 ms);All (17 ms) | 42? | abc?
            Ran 1 time in 0.038 seconds;Part 2: 7                  | -    | 7
            trees=276;key=abc                                      | 276? | abc?
            Part 1: 2=-1=0;Part 2: sum=42                          | 2=-1=0? | 42?
            42;7;Ran 100 rounds (5 ms)                             | 42?  | 7?
            Part 1: abc [took 3 ms];Part 2: done (4 ms)            | abc? | -?
            12:00:01 Part 1: 8                                     | 8    | -
            Part 1: 42 / 50;Part 2: 5 of 9                         | 42?  | 5?
            PART_ONE Solution: 42 Time (ms): 7;Part 2: 5 steps     | 42?  | 5?
            Sum of old is 7;Read 30 lines;Sum of new is 9          | 7?   | 9?
            Part 1: TODO;Part 2: 1,234,567                         | -?   | 1234567?
            Part 1: 3.0893109657E10;Part 2: -1.0E7                 | 30893109657? | -10000000?
            Part 1: 1 2 3 4 5;9;Part 2: 1, 2, 3 and 4 make: 24     | 9?   | 24?
            Part 1;10;Part 2;20                                    | 10?  | 20?
            Solution: 10;Part 2:;20                                | 10?  | 20?
            Part 2;20                                              | -    | 20?
            floor 74;position 1795;Took 3 ms                       | 74?  | 1795?
            res: 99                                                | -?   | 99?
            Sum: 99;The result is 99                               | -?   | 99?
            12:00:01.5 [main] INFO a.Day01 - Part 1: 8             | 8    | -
            Result 1: GOOD;Result 2: BAD;Result 3: BAD;a 5;b 6     | 5?   | 6?
            at 1;at 2;best 8;at 3;at 4;worst 6;at 5                | 8?   | 6?
            1;2;3;4;5                                              | 4?   | 5?
            The answer to part 1 is 5;== Part 2 solution: 6        | 5    | 6
            Day 3 - Part 1 - 42;[Part 2] 7                         | 42   | 7
            Year: 2018 day: 3 part 1 is: 42                        | 42   | -
            Part 1: 42, Part 2: 7                                  | 42   | 7
            Puzzle 2 part 1 is: 42;Puzzle 2 part 2 is: 7           | 42   | 7
            Part 1 is abc.;Part 2 is 7.                            | abc? | 7
            Part 1: 42;Part 2: 0                                   | 42   | 0?
            """)
    void aWholeDayAnswersOnlyByLabel(String lines, String first, String second) {
        assertThat(List.of(read(lines, 1, true), read(lines, 2, true))).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Part 2: 42                          | 42
            42                                  | 42?
            Part 1: 42                          | 42?
            Result 2                            | 2?
            fitting 9;not fitting 4             | 9?
            total 9;x 1;x 2;x 3;x 4             | 9?
            nothing to see                      | -?
            """)
    void onePartAnswersOnlyByLabel(String lines, String expected) {
        assertThat(read(lines, 2, false)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Running part 1 of 2",
                "Dec 14 Part 1",
                "Part 1 lines read: 1000",
                "Part 1/2",
                "Part 1 (3)",
                "Part 1 of 2",
                "Part 1 input",
                "Part 1 is slow",
                "Lines for part 1: 1000",
                "14: Part 1",
                "Part 1: -1"
            })
    void aLineThatSaysMoreThanLabelAndValueIsAGuess(String line) {
        assertThat(read(line, 1, true)).endsWith("?");
        assertThat(read(line, 1, false)).endsWith("?");
    }

    @Test
    void aGuessOffersItsValueSoThatAStoredAnswerConfirmsIt() {
        Doubt doubt = new Printout(List.of("Part 1 total: 1000"), 0, true)
                .outcome(1, true)
                .doubt();

        assertThat(doubt.offers("1000")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"#, .", "O, ' '", "1, 0", "*, ' '"})
    void aPictureIsReadInAnyInk(char ink, char ground) {
        String picture = "#..#.#...;#..#.#...;####.#...;#..#.#...;#..#.#...;#..#.####";
        assertThat(read("-----;" + picture.replace('#', ink).replace('.', ground), 2, false))
                .isEqualTo("HL?");
    }

    @Test
    void theOneValueOfTheLastDayIsPart1() {
        Printout printed = new Printout(List.of("steps 99"), 0, true);
        assertThat(printed.outcomeOfLastDay(1).answer().text()).contains("99");
        assertThat(printed.outcomeOfLastDay(1).doubt()).isNotNull();
        assertThat(printed.outcomeOfLastDay(2).answer().text()).isEmpty();
    }

    @Test
    void aLoneValueIsGuessedForPart1IfTheDayNamesNoOtherPart() {
        Printout lone = new Printout(List.of("42"), 0, true);

        assertThat(lone.outcomeOfDay(1, true).answer()).hasToString("42");
        assertThat(lone.outcomeOfDay(1, true).doubt()).isNotNull();
        assertThat(lone.outcomeOfDay(2, true).answer().text()).isEmpty();
        assertThat(lone.outcomeOfDay(2, false).answer()).hasToString("42");
    }

    @Test
    void twoValuesAreBothPartsEvenIfTheDayNamesOnlyPart1() {
        assertThat(new Printout(List.of("42", "7"), 0, true)
                        .outcomeOfDay(2, true)
                        .answer())
                .hasToString("7");
    }
}
