package dev.tinsel.runner.support.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DayNamesTest {
    @ParameterizedTest
    @CsvSource({
        "2022/Day12.java,2022/12",
        "Year2022Day12.java,2022/12",
        "y2015/d03/Houses.java,2015/3",
        "2022/12/Hill.java,2022/12",
        "2022/Day05V2.java,2022/5",
        "2022/Vec2.java,",
        "Day12.java,",
        "2022/Day26.java,"
    })
    void aPathNamesADayOnlyIfItMeansTo(String path, String day) {
        assertThat(DayNames.inPath(path).map(Day::toString).orElse(null)).isEqualTo(day);
    }

    @ParameterizedTest
    @CsvSource({
        "Day, true",
        "aoc.dec_, true",
        "AdventTag, true",
        "src/dia-, true",
        "y22.d, true",
        "Media, false",
        "Grid, false"
    })
    void proposingSettingsAndRunningKnowTheSameLabels(String start, boolean isLabel) {
        assertThat(DayNames.endsInLabel(start)).isEqualTo(isLabel);
        assertThat(DayNames.likelyDay(start + "3").isPresent()).isEqualTo(isLabel);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"y2022.Day05V2", "y2022.Day5Part2", "aoc2022.day05.Solution2", "y2022.Puzzle05V2", "Day05_2022"})
    void aVersionOrAPartIsNoDay(String className) {
        assertThat(DayNames.inClassName(className)).contains(new Day(2022, 5));
    }

    @ParameterizedTest
    @CsvSource({
        "1, day01.D1P1Solver, day{day}.D{day}P1Solver",
        "5, day5.MD5Solver, day{day}.MD5Solver",
        "1, y2021.A2021_01, y{year}.A{year}_{day}",
        "1, v1.Solver1, v1.Solver{day}",
        "2, Solution{1|2}, Solution{1|2}",
        "7, fuel.Fuel, fuel.Fuel"
    })
    void onlyTheDaysOwnNumberBecomesAPlaceholder(int day, String className, String pattern) {
        assertThat(DayNames.withPlaceholders(className, new Day(2021, day))).isEqualTo(pattern);
    }
}
