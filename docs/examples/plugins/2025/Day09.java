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
    private final List<Point> red;
    private final int[] columns;
    private final int[] rows;

    Day09(Input input) {
        red = input.linesAs(Point.class);
        columns = blockStarts(red.stream().mapToInt(Point::x));
        rows = blockStarts(red.stream().mapToInt(Point::y));
    }

    OptionalLong part1() {
        return Pairs.of(red, Point.Box::new).mapToLong(Point.Box::area).max();
    }

    OptionalLong part2(Input input, Context context) {
        Grid map = drawLoop(input);
        Set<Point> outside =
                context.search().from(Point.ORIGIN).bfs(map.steps(".")).states();
        // A summed-area table: how many outside cells lie above and to the left of each corner.
        int[][] sums = new int[rows.length + 1][columns.length + 1];
        for (Point cell : map.points()) {
            int x = cell.x();
            int y = cell.y();
            sums[y + 1][x + 1] = sums[y][x + 1] + sums[y + 1][x] - sums[y][x] + (outside.contains(cell) ? 1 : 0);
        }
        return Pairs.of(red, Point.Box::new)
                .filter(tiles -> sumWithin(onMap(tiles), sums) == 0)
                .mapToLong(Point.Box::area)
                .max();
    }

    private Grid drawLoop(Input input) {
        char[][] map = Grid.of(columns.length, rows.length, cell -> '.').toArray();
        for (int i = 0; i < red.size(); i++) {
            Point.Box side = onMap(new Point.Box(red.get(i), red.get((i + 1) % red.size())));
            if (side.width() > 1 && side.height() > 1) {
                throw input.error(red.get(i) + " shares neither its row nor its column with the next red tile.");
            }
            side.points().forEach(cell -> map[cell.y()][cell.x()] = '#');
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

    private Point.Box onMap(Point.Box tiles) {
        return new Point.Box(onMap(tiles.topLeft()), onMap(tiles.bottomRight()));
    }

    private Point onMap(Point tile) {
        return new Point(Arrays.binarySearch(columns, tile.x()), Arrays.binarySearch(rows, tile.y()));
    }

    private static int sumWithin(Point.Box cells, int[][] sums) {
        int[] above = sums[cells.topLeft().y()];
        int[] through = sums[cells.bottomRight().y() + 1];
        int left = cells.topLeft().x();
        int right = left + cells.width();
        return through[right] - through[left] - above[right] + above[left];
    }
}
