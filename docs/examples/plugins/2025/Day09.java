import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Pairs;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * All pairs of points, and coordinate compression. Columns between two red tiles are alike, and so are rows, so part 2
 * works on a small map in which one cell stands for a whole block of tiles.
 */
class Day09 {
    record Rectangle(int left, int top, int right, int bottom) {
        Rectangle(Point a, Point b) {
            this(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.max(a.x(), b.x()), Math.max(a.y(), b.y()));
        }

        long area() {
            return Math.multiplyExact(1L + right - left, 1L + bottom - top);
        }
    }

    private final List<Point> red;
    private final int[] columns;
    private final int[] rows;

    Day09(Input input) {
        red = input.linesAs(Point.class);
        columns = blockStarts(red.stream().mapToInt(Point::x));
        rows = blockStarts(red.stream().mapToInt(Point::y));
    }

    OptionalLong part1() {
        return Pairs.of(red, Rectangle::new).mapToLong(Rectangle::area).max();
    }

    OptionalLong part2(Input input, Context context) {
        Grid map = drawLoop(input);
        Set<Point> outside =
                context.search().from(new Point(0, 0)).bfs(map.steps(".")).states();
        // A summed-area table: how many outside cells lie above and to the left of each corner.
        int[][] sums = new int[rows.length + 1][columns.length + 1];
        for (Point cell : map.points()) {
            int x = cell.x();
            int y = cell.y();
            sums[y + 1][x + 1] = sums[y][x + 1] + sums[y + 1][x] - sums[y][x] + (outside.contains(cell) ? 1 : 0);
        }
        return Pairs.of(red, Rectangle::new)
                .filter(tiles -> sumWithin(onMap(tiles), sums) == 0)
                .mapToLong(Rectangle::area)
                .max();
    }

    private Grid drawLoop(Input input) {
        char[][] map = Grid.of(columns.length, rows.length, cell -> '.').toArray();
        for (int i = 0; i < red.size(); i++) {
            Rectangle side = onMap(new Rectangle(red.get(i), red.get((i + 1) % red.size())));
            if (side.left() < side.right() && side.top() < side.bottom()) {
                throw input.error(red.get(i) + " shares neither its row nor its column with the next red tile.");
            }
            for (int y = side.top(); y <= side.bottom(); y++) {
                Arrays.fill(map[y], side.left(), side.right() + 1, '#');
            }
        }
        return Grid.of(map);
    }

    /** A block starts at each red tile, and just after it. One more, before them all, leaves a margin. */
    private static int[] blockStarts(IntStream coordinates) {
        return IntStream.concat(IntStream.of(Integer.MIN_VALUE), coordinates.flatMap(at -> IntStream.of(at, at + 1)))
                .sorted()
                .distinct()
                .toArray();
    }

    private Rectangle onMap(Rectangle tiles) {
        return new Rectangle(
                Arrays.binarySearch(columns, tiles.left()),
                Arrays.binarySearch(rows, tiles.top()),
                Arrays.binarySearch(columns, tiles.right()),
                Arrays.binarySearch(rows, tiles.bottom()));
    }

    private static int sumWithin(Rectangle cells, int[][] sums) {
        int[] above = sums[cells.top()];
        int[] through = sums[cells.bottom() + 1];
        return through[cells.right() + 1] - through[cells.left()] - above[cells.right() + 1] + above[cells.left()];
    }
}
