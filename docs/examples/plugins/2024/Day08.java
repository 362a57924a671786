import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.tools.Numbers;
import dev.tinsel.api.tools.Pairs;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All pairs of points, and the greatest common divisor, which gives the shortest step along a line. */
class Day08 {
    private final Grid map;

    Day08(Grid map) {
        this.map = map;
    }

    long part1() {
        return countAntinodes(
                (a, b) -> Stream.of(a.plus(a.minus(b)), b.plus(b.minus(a))).filter(map::contains));
    }

    long part2() {
        return countAntinodes((a, b) -> {
            Point apart = b.minus(a);
            int steps = Math.toIntExact(Numbers.gcd(apart.x(), apart.y()));
            Point step = new Point(apart.x() / steps, apart.y() / steps);
            return Stream.concat(ray(a, step), ray(a, step.times(-1)));
        });
    }

    private long countAntinodes(BiFunction<Point, Point, Stream<Point>> antinodes) {
        return map.points().stream()
                .filter(point -> Character.isLetterOrDigit(map.at(point)))
                .collect(Collectors.groupingBy(map::at))
                .values()
                .stream()
                .flatMap(antennas -> Pairs.of(antennas, antinodes).flatMap(points -> points))
                .distinct()
                .count();
    }

    private Stream<Point> ray(Point from, Point step) {
        return Stream.iterate(from, map::contains, step::plus);
    }
}
