package dev.tinsel.runner.adopt.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClausesTest {
    private static Call call(String text) {
        return Call.of(text.replaceFirst("#.*", ""), "").to(text.replaceFirst(".*#", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1; aoc.Day01#part1; aoc.Day01#part2; Day{day}#part{1|2}
            1; Day1Part1#main; Day1Part2#main; Day{day}Part{1|2}#main
            2; d2.Solution1#run; d2.Solution2#run; Solution{1|2}#run
            3; Day03BinaryDiagnostic#first; Day03BinaryDiagnostic#second; Day{day}*#{first|second}
            3; day3.DiveTest#easy; day3.DiveTest#hard; *Test#{easy|hard}
            4; All#day04; All#day04; *#day{day}
            2; Main#main 2020 2 1; Main#main 2020 2 2; Main#main({year} {day} {1|2})
            """)
    void theFirstClauseHoldsNothingThatIsOneDaysOwn(int day, String first, String second, String expected) {
        assertThat(Clauses.like(call(first), call(second), new Day(2020, day), name -> false))
                .startsWith(" like " + expected);
    }

    @Test
    void testsWithNamesOfTheirOwnAreLeftToTheRulesIfThatWorks() {
        assertThat(Clauses.like(call("DiveTest#easy"), call("DiveTest#hard"), new Day(2020, 2), name -> true))
                .containsExactly(" like *Test#*", " like *Test#{easy|hard}", " like DiveTest#{easy|hard}");
    }

    @Test
    void testsWithNamesOfTheirOwnAreLeftToTheRulesOrPickedByACommonWord() {
        Call first = call("DiveTest#diveOnMine");
        Call second = call("DiveTest#diveDeepOnMine");

        assertThat(Clauses.like(first, second, new Day(2020, 2), name -> !name.equals("Mine")))
                .containsExactly(
                        " like *Test#*",
                        " like *Test#*Mine*",
                        " like *Test#dive{|Deep}OnMine",
                        " like DiveTest#dive{|Deep}OnMine");
    }
}
