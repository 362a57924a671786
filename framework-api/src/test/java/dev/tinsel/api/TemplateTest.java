package dev.tinsel.api;

import static dev.tinsel.api.InputTest.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tinsel.api.math.Range;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    private enum Action {
        TURN,
        TURN_ON
    }

    private record Road(String from, String to, int miles) {}

    private record Order(Action action, Point from, Point to) {}

    private record Card(int id, List<Integer> left, List<String> right) {}

    private record Rule(char field, char sign, long limit, Direction way) {}

    private record Walk(List<Direction> steps, List<Character> marks, List<Point> stops) {}

    private static <R extends Record> R read(String line, Class<R> type, String template) {
        return Input.of(line).lines().get(0).as(type, template);
    }

    @Test
    void aStringTakesAnyTextAndSpacesAreLoose() {
        assertThat(read("  #?. to\tOld Elm =   -12 ", Road.class, "{} to {} = {}"))
                .isEqualTo(new Road("#?.", "Old Elm", -12));
        assertThat(read("a{b=+3}", Road.class, "{}{{}={}}")).isEqualTo(new Road("a", "b", 3));
    }

    @Test
    void anInnerRecordHasOneHoleOrOneForEachComponent() {
        Order order = new Order(Action.TURN_ON, new Point(1, -2), new Point(3, 4));
        assertThat(read("turn on 1,-2 to 3, 4", Order.class, "{} {},{} to {},{}"))
                .isEqualTo(order);
        assertThat(read("turn on 1,-2 to 3, 4", Order.class, "{} {} to {}")).isEqualTo(order);
        assertThat(read("-4--2", Range.class, "{}-{}")).isEqualTo(Range.closed(-4, -2));
    }

    @Test
    void aListMayStandAnywhereAndBeEmpty() {
        assertThat(Input.of("Card  1: 4 -5 | a, #;b\n\nCard 2: |").linesAs(Card.class, "Card {}: {} | {}"))
                .containsExactly(
                        new Card(1, List.of(4, -5), List.of("a", "#", "b")), new Card(2, List.of(), List.of()));
        assertThat(read("^<,down: #. at 1,2 -> 3,4", Walk.class, "{}: {} at {}"))
                .isEqualTo(new Walk(
                        List.of(Direction.UP, Direction.LEFT, Direction.DOWN),
                        List.of('#', '.'),
                        List.of(new Point(1, 2), new Point(3, 4))));
    }

    @Test
    void holesMayTouch() {
        assertThat(read("x<20v", Rule.class, "{}{}{}{}")).isEqualTo(new Rule('x', '<', 20, Direction.DOWN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Way a to b = 1             |  1 | "Go " here
            Go a at b = 1              |  4 | " to " here or further on
            Go a to b = x              | 13 | a whole number for Road.miles
            Go a to b = 1 km           | 15 | nothing more
            Go a to b = 3000000000     | 13 | does not fit in Road.miles
            """)
    void aLineThatDoesNotFitIsPointedAt(String line, int column, String message) {
        var error = refusal(() -> Input.of("Go c to d = 2\n" + line).linesAs(Road.class, "Go {} to {} = {}"));
        assertThat(error).hasMessageContaining(message);
        assertThat(List.of(error.line(), error.column())).containsExactly(2, column);
    }

    @Test
    void nothingWithinAHoleIsLost() {
        assertThat(refusal(() -> read("1: 2 x 3 | a", Card.class, "{}: {} | {}"))
                        .column())
                .isEqualTo(6);
        Input orders = Input.of("turn 1,2 to 3,4\nturn not 1,2 to 3,4");
        assertThat(refusal(() -> orders.linesAs(Order.class, "{} {} to {}"))).hasMessageContaining("skip \"not\"");
    }

    @Test
    void aWrongNumberOfHolesIsTheProgramsFault() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("a", Order.class, "{} {}"))
                .withMessageContainingAll("has 2 {}", "needs 3", "or 5");
    }

    @Test
    void cutsALineAsALazyRegularExpressionDoes() {
        Random random = new Random(34);
        Pattern lazy = Pattern.compile("(.+?)-(.+?):(-?[0-9]+)");
        int fitting = 0;
        for (int round = 0; round < 3000; round++) {
            String line = random.ints(8, 0, 5)
                    .mapToObj(i -> "a-:17".substring(i, i + 1))
                    .collect(Collectors.joining());
            Matcher expected = lazy.matcher(line);
            if (expected.matches()) {
                fitting++;
                assertThat(read(line, Road.class, "{}-{}:{}"))
                        .isEqualTo(new Road(expected.group(1), expected.group(2), Integer.parseInt(expected.group(3))));
            } else {
                refusal(() -> read(line, Road.class, "{}-{}:{}"));
            }
        }
        assertThat(fitting).isGreaterThan(50);
    }
}
