import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The regions of a map as connected sets. */
class Day12 {
    long part1(Grid garden, Context context) {
        return price(garden, context, this::perimeter);
    }

    long part2(Grid garden, Context context) {
        return price(garden, context, this::sides);
    }

    private long price(Grid garden, Context context, ToLongFunction<Set<Point>> fence) {
        List<Set<Point>> regions = context.search()
                .fromAll(garden.points())
                .components(garden.steps((from, to) -> garden.at(from) == garden.at(to)));
        return regions.stream()
                .mapToLong(region -> region.size() * fence.applyAsLong(region))
                .sum();
    }

    private long perimeter(Set<Point> region) {
        return region.stream()
                .flatMap(plot -> plot.neighbours().stream())
                .filter(plot -> !region.contains(plot))
                .count();
    }

    /** Counts each side at its right end, where the next plot has no fence that faces the same way. */
    private long sides(Set<Point> region) {
        long sides = 0;
        for (Point plot : region) {
            for (Direction out : Direction.values()) {
                sides += hasFence(region, plot, out) && !hasFence(region, plot.step(out.turnRight()), out) ? 1 : 0;
            }
        }
        return sides;
    }

    private boolean hasFence(Set<Point> region, Point plot, Direction out) {
        return region.contains(plot) && !region.contains(plot.step(out));
    }
}
