package dev.tinsel.runner.support.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamePatternTest {
    @ParameterizedTest
    @CsvSource({
        "aoc.y{year}.Day{dd}, aoc.y2022.Day04, 2022/4",
        "aoc.y{year}.Day{dd}, aoc.y2022.Day04$Node,",
        "aoc{yy}.day{day}.Day{day}, aoc19.day7.Day7, 2019/7",
        "aoc.Day{day}*, aoc.Day15Chiton, 2020/15",
        "aoc.Day{word}*, aoc.DaySixteen, 2020/16",
        "aoc.day{word}.*, aoc.daytwenty_one.Main, 2020/21",
        "aoc.Day{word}, aoc.Day6,",
        "aoc.*{day}, aoc.Task15, 2020/15",
        "aoc.*{day}, aoc.old.Task15,"
    })
    void findsTheDayInAName(String pattern, String name, String day) {
        assertThat(NamePattern.ofClass(pattern).dayOf(name, new Day(2020, 1)).map(Day::toString))
                .isEqualTo(Optional.ofNullable(day));
    }

    @ParameterizedTest
    @CsvSource({
        "solveA, solveB, solve{A|B}",
        "firstStar, secondStar, {first|second}Star",
        "endPoint, firstRepeat, {endPoint|firstRepeat}",
        "countSafe, countSevere, count{Safe|Severe}",
        "Day02, Day02b, Day02{|b}",
        "run, run, run"
    })
    void aPairSplitsNoWord(String first, String second, String pair) {
        assertThat(NamePattern.pair(first, second)).isEqualTo(pair);
    }
}
