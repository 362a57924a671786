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
        "aoc.*{day}, aoc.Task15, 2020/15",
        "aoc.*{day}, aoc.old.Task15,"
    })
    void findsTheDayInAName(String pattern, String name, String day) {
        assertThat(NamePattern.ofClass(pattern).dayOf(name, new Day(2020, 1)).map(Day::toString))
                .isEqualTo(Optional.ofNullable(day));
    }
}
