package dev.tinsel.runner.adopt.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.adopt.recipe.Reading;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    @Test
    void aClassAloneMeansPart1AndPart2() {
        Notation item = new Notation("aoc.y{year}.Day{dd}");

        assertThat(item.sides()).extracting(side -> side.call().method()).containsExactly("part1", "part2");
        assertThat(item.year()).isZero();
    }

    @Test
    void everyPieceIsRead() {
        Notation item = new Notation(
                "Day{day}{|b} via App({file})#run({day} {1|2}) from d{dd}\\src in d{dd} except 3 2022/04 without input @2022");

        assertThat(item.sides())
                .containsExactly(
                        new Notation.Side(
                                "Day{day}",
                                new Place("d{dd}/src", "d{dd}", List.of()),
                                new Call("App", List.of("{file}"), "run", List.of("{day}", "1"), List.of(), Map.of()),
                                true),
                        new Notation.Side(
                                "Day{day}b",
                                new Place("d{dd}/src", "d{dd}", List.of()),
                                new Call("App", List.of("{file}"), "run", List.of("{day}", "2"), List.of(), Map.of()),
                                true));
        assertThat(item.hasBuiltInInput()).isTrue();
        assertThat(item.year()).isEqualTo(2022);
    }

    @Test
    void withoutAPairTheMethodSolvesTheWholeDay() {
        assertThat(new Notation("y2021.Day{dd}#main").sides()).hasSize(1);
        assertThat(new Notation("y2021.Day{dd}#main").year()).isEqualTo(2021);
    }

    @ParameterizedTest
    @CsvSource({"'', 1 2 3", "only 1 03, 1 3", "except 2022/2, 1 3", "only 1 2 except 1, 2"})
    void itCoversTheDaysThatItListsButNeverDay0(String filter, String days) {
        Notation item = new Notation("Day{dd} " + filter + " @2022");

        assertThat(IntStream.rangeClosed(0, 3)
                        .filter(day -> item.covers(new Day(2022, day)))
                        .mapToObj(Integer::toString))
                .containsExactly(days.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "Day{dd}, must hold a day",
        "Day@2022, must hold a day",
        "Day{DD}@2022, cannot be read",
        "Day{dd}#@2022, cannot be read",
        "Day{dd} near here @2022, cannot be read"
    })
    void aMistakeIsRefusedWithTheItem(String text, String reason) {
        assertThatThrownBy(() -> new Notation(text))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(text, reason);
    }

    @Test
    void anItemMayLeaveTheEntryToTinselAndSayWhatToType() {
        Notation item = new Notation("Day{dd}*#? only 3 typing f {day} without input @2020");
        assertThat(item.chooses()).isTrue();
        assertThat(item.hasBuiltInInput()).isTrue();
        assertThat(item.sides().get(0).place().typed()).containsExactly("f", "{day}");
        assertThatThrownBy(() -> new Notation("Day{dd}_{1|2}#?@2020")).hasMessageContaining("can hold no pair");
    }

    @Test
    void whatWasLearnedFollowsTheRestAndCanBeTakenOff() {
        Notation item = new Notation(
                "Day{dd}*#? in d{dd} only 3 like *#run({1|2}) after load reading {sum is|} at {2|1} @2020");

        assertThat(item.shape()).isEqualTo(new Shape("*#run(1) after load", "*#run(2) after load"));
        assertThat(item.reading()).isEqualTo(new Reading(List.of("sum is", ""), List.of(2, 1)));
        assertThat(item.onlyFor(new Day(2020, 4)).toString()).startsWith("Day{dd}*#? in d{dd} only 2020/4 like ");
        assertThat(item.except(List.of(new Day(2020, 4))).toString()).contains(" only 3 except 2020/4 like ");
        assertThat(item.choosing()).hasToString("Day{dd}*#? in d{dd} only 3 @2020");
        assertThat(new Notation("y{year}.Day{dd}_{1|2}#main").choosing()).hasToString("y{year}.Day{dd}*#?");
        assertThatThrownBy(() -> new Notation("Day{dd}#main like *#run @2020")).hasMessageContaining("no like");
    }
}
