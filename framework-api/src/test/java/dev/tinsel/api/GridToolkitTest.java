package dev.tinsel.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.search.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Making, changing, comparing and walking grids; {@link GridTest} has the reading. */
class GridToolkitTest {
    private final Grid grid = read("ab1\nc2a");

    @Test
    void gridsAreEqualByShapeAndSymbolsWhereverTheyComeFrom() {
        List<Grid> copies = List.of(
                read("\n  ab1\n  c2a"),
                read("....\n.ab1\n.c2a").crop(new Point(1, 1), 3, 2),
                Grid.of(grid.toArray()),
                Grid.of(3, 2, grid::at));
        assertThat(copies).allSatisfy(copy -> assertThat(copy).isEqualTo(grid).hasSameHashCodeAs(grid));
        assertThat(grid).isNotEqualTo(read("ab\n1c\n2a")).isNotEqualTo(read("ab1\nc2b"));
    }

    @Test
    void gridsThatDifferInOneCellHaveDifferentHashes() {
        Grid empty = Grid.of(40, 40, point -> '.');
        assertThat(empty.points().stream().map(point -> empty.with(point, '#').hashCode()))
                .doesNotHaveDuplicates();
    }

    @Test
    void pointsComeRowByRow() {
        assertThat(grid.points()).map(grid::at).containsExactly('a', 'b', '1', 'c', '2', 'a');
        assertThat(grid.points().contains(new Point(2, 1))).isTrue();
        assertThat(grid.points().contains(new Point(3, 0))).isFalse();
        assertThat(grid.findAll("ca")).containsExactly(new Point(0, 0), new Point(0, 1), new Point(2, 1));
        assertThat(grid.findAll("z")).isEmpty();
    }

    @Test
    void aCellThatIsNoDigitIsTheInputsFaultButAPointOffTheGridIsNot() {
        assertThat(grid.digit(new Point(1, 1))).isEqualTo(2);
        assertThatThrownBy(() -> grid.digit(new Point(2, 1)))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(List.of(e.line(), e.column())).containsExactly(2, 3));
        assertThatThrownBy(() -> grid.digit(new Point(3, 0))).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void stepsNeverLeaveTheGridEvenIfSpacesAreOpen() {
        assertThat(successors(grid.steps("bc "), new Point(0, 0))).containsExactly(new Point(1, 0), new Point(0, 1));
        assertThat(successors(grid.steps((from, to) -> true), new Point(2, 1))).hasSize(2);
        assertThat(successors(grid.steps((from, to) -> grid.at(to) > grid.at(from)), new Point(1, 0)))
                .isEmpty();
    }

    @Test
    void changingACopyLeavesTheGridAndKeepsItsPlaceInTheFile() {
        grid.toArray()[0][0] = '?';
        Grid changed = grid.with(grid.findAll("a"), '#').with(new Point(1, 0), ' ');
        assertThat(changed).hasToString("# 1\nc2#\n");
        assertThat(grid).hasToString("ab1\nc2a\n");
        assertThat(changed.error(new Point(0, 1), "").line()).isEqualTo(2);
        assertThatThrownBy(() -> grid.with(new Point(3, 0), '#')).hasMessageContaining("off the grid");
    }

    @Test
    void turnsMoveEveryCell() {
        assertThat(grid.turnRight()).hasToString("ca\n2b\na1\n");
        assertThat(grid.turnLeft()).hasToString("1a\nb2\nac\n");
        Random random = new Random(14);
        for (int trial = 0; trial < 100; trial++) {
            Grid any = Grid.of(1 + random.nextInt(12), 1 + random.nextInt(12), at -> (char) (' ' + random.nextInt(95)));
            assertThat(any.turnRight().turnLeft()).isEqualTo(any);
            assertThat(any.turnRight())
                    .isEqualTo(Grid.of(any.height(), any.width(), at -> any.at(at.y(), any.height() - 1 - at.x())));
        }
    }

    @Test
    void aGridWithoutAFileNamesThePointOfAnError() {
        assertThatThrownBy(() -> grid.turnLeft().find('a'))
                .hasMessageStartingWith("At (0, 2): This is the map's second");
        assertThatThrownBy(() -> grid.turnLeft().requireOnly("abc1")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> grid.turnLeft().warn(new Point(0, 0), "odd")).hasMessageContaining("Input.warn");
    }

    @Test
    void litPointsAreDrawnInTheirSmallestRectangle() {
        Grid picture = Grid.ofLit(List.of(new Point(-3, 7), new Point(-1, 8)));
        assertThat(Answer.of(picture)).isEqualTo(Answer.of("#..\n..#"));
        assertThat(Answer.of(picture.with(new Point(2, 1), ' '))).isEqualTo(Answer.of("#..\n.. "));
    }

    @Test
    void whatCannotBeAGridIsRefusedWithTheReason() {
        assertThatThrownBy(() -> Grid.of(new char[2][2])).hasMessageContaining("never set");
        assertThatThrownBy(() -> Grid.of(new char[][] {{'a'}, {'a', 'b'}})).hasMessageContaining("row 1 has 2");
        assertThatThrownBy(() -> Grid.of(new char[0][])).hasMessageContaining("0 by 0");
        assertThatThrownBy(() -> Grid.of(1, 1, point -> '\u2588')).hasMessageContaining("U+2588");
        assertThatThrownBy(() -> Grid.ofLit(List.of())).hasMessageContaining("No point is lit");
        assertThatThrownBy(() -> Grid.ofLit(List.of(
                        new Point(Integer.MIN_VALUE, Integer.MIN_VALUE),
                        new Point(Integer.MAX_VALUE, Integer.MAX_VALUE))))
                .hasMessageContaining("4294967296 by 4294967296");
    }

    private static Grid read(String text) {
        return Input.of(text).grid();
    }

    private static List<Point> successors(Graph<Point> graph, Point from) {
        List<Point> found = new ArrayList<>();
        graph.successors(from, found::add);
        return found;
    }

    @Test
    void rowsColumnsAndCountsEndAtTheEdges() {
        Grid grid = Input.of("a c\ndea").grid();
        assertThat(List.of(grid.row(1), grid.column(2))).containsExactly("dea", "ca");
        assertThat(List.of(grid.count('a'), grid.count(' '), grid.count('\0'))).containsExactly(2, 1, 0);
        assertThatThrownBy(() -> grid.row(2)).hasMessageContaining("3 columns and 2 rows");
        assertThatThrownBy(() -> grid.column(3)).hasMessageContaining("3 columns and 2 rows");
    }
}
