package dev.tinsel.runner.host.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.base.Day;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamePatternTest {
    @ParameterizedTest
    @CsvSource({
        "aoc.y{year}.Day{dd}, aoc.y2022.Day04, 2022/4",
        "aoc.y{year}.Day{dd}, aoc.y2022.Day04$Node,",
        "aoc.y{year}.Day{dd}, aoc.y2022.Day00,",
        "aoc{yy}.day{day}.Day{day}, aoc19.day7.Day7, 2019/7",
        "aoc2021.Day{dd}*, aoc2021.Day15Chiton, 2021/15",
        "Day{day}@2020, Day3, 2020/3"
    })
    void findsTheDayInAClassName(String pattern, String className, String day) {
        assertThat(new NamePattern(pattern).dayOf(className).map(Day::toString)).isEqualTo(Optional.ofNullable(day));
    }

    @Test
    void aPatternWithoutAYearIsRefused() {
        assertThatThrownBy(() -> new NamePattern("Day{dd}")).hasMessageContaining("@2022");
    }
}
