import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Point3;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Points as answers. A square is its top left cell and its size. */
class Day11 {
    private final int side;
    /** A summed-area table: the power of all cells up to a row and a column, which count from 1. */
    private final long[][] sums;

    Day11(Input input, Context context) {
        long serial = input.lines().get(0).number();
        side = Math.toIntExact(context.option("side", 300));
        sums = new long[side + 1][side + 1];
        for (int y = 1; y <= side; y++) {
            for (int x = 1; x <= side; x++) {
                long power = ((x + 10L) * y + serial) * (x + 10) / 100 % 10 - 5;
                sums[y][x] = power + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
            }
        }
    }

    Point part1() {
        Point3 square = strongest(3);
        return new Point(square.x(), square.y());
    }

    Optional<Point3> part2() {
        return IntStream.rangeClosed(1, side).mapToObj(this::strongest).max(Comparator.comparingLong(this::power));
    }

    private Point3 strongest(int size) {
        Point.Box corners = new Point.Box(new Point(1, 1), new Point(side - size + 1, side - size + 1));
        return corners.points().stream()
                .map(corner -> new Point3(corner.x(), corner.y(), size))
                .max(Comparator.comparingLong(this::power))
                .orElseThrow();
    }

    private long power(Point3 square) {
        long[] above = sums[square.y() - 1];
        long[] through = sums[square.y() - 1 + square.z()];
        int before = square.x() - 1;
        return through[before + square.z()] - through[before] - above[before + square.z()] + above[before];
    }
}
