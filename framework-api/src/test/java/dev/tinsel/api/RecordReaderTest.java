package dev.tinsel.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.math.Range;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
    private enum Action {
        TURN_ON,
        TOGGLE
    }

    private record Order(Action action, Point from, Point to) {}

    private record Policy(int least, Long most, char letter, String password) {}

    private record Turn(Direction way, int steps) {}

    private record Path(String name, List<Point> corners) {}

    private record Numbers(List<Long> values) {}

    private record Even(String name, int number) {
        Even {
            if (number % 2 != 0) {
                throw new IllegalArgumentException(number + " is odd");
            }
            if (number == 0) {
                throw new UnsupportedOperationException("a fault of the program");
            }
        }
    }

    private record Real(int whole, double fraction) {}

    private record ListFirst(List<Integer> values, int last) {}

    private record Table(List<List<Integer>> rows) {}

    private record Chain(int value, Chain rest) {}

    private record Nothing() {}

    private record Generic<T>(T value) {}

    private static <R extends Record> R read(String line, Class<R> type) {
        return Input.of(line).lines().get(0).as(type);
    }

    @Test
    void eachComponentTakesTheNextValueOfItsType() {
        assertThat(read("turn_on 3,-4 through 50,6.", Order.class))
                .isEqualTo(new Order(Action.TURN_ON, new Point(3, -4), new Point(50, 6)));
        assertThat(read("2-9000000000 x: né_4e", Policy.class)).isEqualTo(new Policy(2, 9_000_000_000L, 'x', "né_4e"));
        assertThat(Input.of("L17\n\nup 3\n  \ns -2").linesAs(Turn.class))
                .containsExactly(new Turn(Direction.LEFT, 17), new Turn(Direction.UP, 3), new Turn(Direction.DOWN, -2));
    }

    @Test
    void aListTakesAllThatRemain() {
        assertThat(read("r2: 1,2 -> 3,4", Path.class))
                .isEqualTo(new Path("r2", List.of(new Point(1, 2), new Point(3, 4))));
        assertThat(read("r2: none", Path.class).corners()).isEmpty();
    }

    @Test
    void aRangeIncludesItsLastNumber() {
        assertThat(Input.of("2-4\nx=-3..-3").linesAs(Range.class)).containsExactly(new Range(2, 5), new Range(-3, -2));
    }

    @Test
    void aPieceOfALineIsReadAloneAndItsErrorsPointIntoTheLine() {
        List<Span> words = Input.of("1,2 3,4 5").words();
        assertThat(words.get(1).as(Point.class)).isEqualTo(new Point(3, 4));
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> words.get(2).as(Point.class))
                .satisfies(error -> assertThat(error.column()).isEqualTo(10));
    }

    @Test
    void findsTheNumbersThatARegularExpressionDoes() {
        Random random = new Random(25);
        Pattern number = Pattern.compile("((?<![a-z0-9])-)?[0-9]+");
        for (int round = 0; round < 2000; round++) {
            String line =
                    random.ints(12, 0, 8)
                                    .mapToObj(i -> "07--x, 3".substring(i, i + 1))
                                    .collect(Collectors.joining()) + ".";
            assertThat(read(line, Numbers.class).values())
                    .as(line)
                    .isEqualTo(number.matcher(line)
                            .results()
                            .map(found -> Long.valueOf(found.group()))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Order  | toggle 1,2 to 3        | 16 | whole number for Order.to.y
            Order  | toggle 1,2 to 3,4,5    | 19 | no component left
            Order  | flip 1,2 to 3,4        |  1 | one of TURN_ON, TOGGLE for Order.action
            Order  | 9 toggle 1,2 to 3,4    |  1 | one of TURN_ON, TOGGLE
            Turn   | > X4                   |  3 | is no direction
            Turn   | R 3000000000           |  3 | does not fit in Turn.steps
            Turn   | R 1.5                  |  5 | no component left
            Policy | 1-99999999999999999999 |  3 | 64 bits
            Policy | 1-2 a:                 |  7 | a word for Policy.password
            Path   | a 1,2 3                |  8 | Path.corners.y
            Even   | - ann 3                |  3 | This is no Even: 3 is odd
            """)
    void anErrorPointsAtItsLineAndColumn(String type, String line, int column, String message) throws Exception {
        Class<? extends Record> record =
                Class.forName(getClass().getName() + "$" + type).asSubclass(Record.class);
        Input block = Input.of("title\n\n" + line).blocks().get(1);
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> block.linesAs(record))
                .withMessageContaining(message)
                .satisfies(error ->
                        assertThat(List.of(error.line(), error.column())).containsExactly(3, column));
    }

    @ParameterizedTest
    @ValueSource(strings = {"5-4", "0-9223372036854775807"})
    void aRangeThatCannotBeIsBadInput(String line) {
        assertThatThrownBy(() -> read(line, Range.class)).isInstanceOf(BadInputException.class);
    }

    @Test
    void anyOtherExceptionOfAConstructorIsPassedOn() {
        assertThatThrownBy(() -> read("ann 0", Even.class)).isInstanceOf(UnsupportedOperationException.class);
    }

    @ParameterizedTest
    @ValueSource(classes = {Real.class, ListFirst.class, Table.class, Chain.class, Nothing.class, Generic.class})
    void aRecordThatCannotBeReadIsTheProgramsFaultWhateverTheLine(Class<? extends Record> type) {
        assertThatThrownBy(() -> read("?", type))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith(type.getSimpleName())
                .hasMessageContaining("cannot be read");
    }
}
