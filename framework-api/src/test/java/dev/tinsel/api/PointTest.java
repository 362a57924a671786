package dev.tinsel.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class PointTest {
    private final Point point = new Point(3, -2);

    @Test
    void neighboursComeInTheOrderOfTheDirections() {
        assertThat(point.neighbours())
                .isEqualTo(Arrays.stream(Direction.values()).map(point::step).toList());
    }

    @Test
    void eachCornerComesBetweenItsTwoSides() {
        assertThat(point.around())
                .isEqualTo(Arrays.stream(Direction.values())
                        .flatMap(way -> List.of(point.step(way), point.step(way).step(way.turnRight())).stream())
                        .toList());
    }

    @Test
    void pointsAreAlsoOffsetsThatNeverWrapAround() {
        assertThat(point.plus(new Point(1, 5).times(-2))).isEqualTo(new Point(1, -12));
        assertThat(point.minus(new Point(1, 5))).isEqualTo(new Point(2, -7));
        assertThatThrownBy(() -> point.times(1 << 30)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void noStepWrapsAround() {
        for (Direction way : Direction.values()) {
            Point far = new Point(0, 0).step(way, Integer.MAX_VALUE);
            Point edge = far.x() + far.y() > 0 ? far : far.step(way);
            assertThatThrownBy(() -> far.step(way, 2)).isInstanceOf(ArithmeticException.class);
            assertThatThrownBy(() -> edge.step(way)).isInstanceOf(ArithmeticException.class);
            assertThatThrownBy(edge::neighbours).isInstanceOf(ArithmeticException.class);
            assertThatThrownBy(edge::around).isInstanceOf(ArithmeticException.class);
        }
        assertThat(point.step(Direction.UP, Integer.MIN_VALUE)).isEqualTo(new Point(3, Integer.MAX_VALUE - 1));
    }

    @Test
    void aDirectionIsReadFromAnArrowAnInitialOrTheCompass() {
        for (String symbols : List.of("^>v<", "^>V<", "URDL", "urdl", "NESW", "nesw")) {
            assertThat(symbols.chars().mapToObj(symbol -> Direction.of((char) symbol)))
                    .containsExactly(Direction.values());
        }
        assertThatThrownBy(() -> Direction.of('\n')).hasMessageStartingWith("U+000A is no direction");
    }

    @Test
    void theOppositeDirectionLeadsBack() {
        for (Direction way : Direction.values()) {
            assertThat(point.step(way).step(way.opposite())).isEqualTo(point);
            assertThat(way.turnLeft().turnRight()).isEqualTo(way);
        }
    }

    @Test
    void pointsSortInReadingOrder() {
        List<Point> sorted = List.of(
                new Point(5, Integer.MIN_VALUE), new Point(Integer.MIN_VALUE, 0), Point.ORIGIN, new Point(-1, 1));
        assertThat(new TreeSet<>(sorted)).containsExactlyElementsOf(sorted);
    }

    @Test
    void aDirectionsOffsetIsOneStep() {
        assertThat(Direction.values()).allMatch(way -> way.offset().equals(Point.ORIGIN.step(way)));
    }

    @Test
    void aBoxHoldsJustThePointsBetweenItsCorners() {
        Point.Box box = new Point.Box(new Point(1, -1), new Point(-1, 0));
        List<Point> around = new Point.Box(new Point(-3, -3), new Point(3, 3)).points();
        assertThat(box.points())
                .hasSize(6)
                .isSorted()
                .startsWith(new Point(-1, -1))
                .endsWith(new Point(1, 0))
                .isEqualTo(around.stream().filter(box::contains).toList());
        assertThat(Point.Box.of(box.points())).isEqualTo(box);
        assertThatThrownBy(() -> box.points().get(6)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Point.Box.of(List.of())).hasMessageContaining("no points");
    }

    @Test
    void aHugeBoxIsMeasuredExactlyOrThrows() {
        Point least = new Point(Integer.MIN_VALUE, Integer.MIN_VALUE);
        Point.Box row = new Point.Box(least, new Point(Integer.MAX_VALUE, Integer.MIN_VALUE));
        assertThat(row.area()).isEqualTo(1L << 32);
        assertThatThrownBy(row::width).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(row::points).hasMessageContaining("too many for a list");
        assertThatThrownBy(new Point.Box(least, new Point(Integer.MAX_VALUE, Integer.MAX_VALUE))::area)
                .isInstanceOf(ArithmeticException.class);
    }
}
