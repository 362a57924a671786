package y2022;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.search.Graph;
import dev.tinsel.api.tools.Point3;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Neighbours in three dimensions. The steam is all the air that a corner outside the droplet reaches. */
class Day18 {
    private final Set<Point3> lava;

    Day18(Input scan) {
        lava = new HashSet<>(scan.linesAs(Point3.class));
    }

    long part1() {
        return facesTouching(cube -> !lava.contains(cube));
    }

    long part2(Context context) {
        IntSummaryStatistics extent =
                lava.stream().flatMapToInt(Day18::coordinates).summaryStatistics();
        int low = extent.getMin() - 1;
        int high = extent.getMax() + 1;
        Graph<Point3> spreads = (cube, next) -> cube.neighbours().stream()
                .filter(air -> !lava.contains(air) && coordinates(air).allMatch(at -> at >= low && at <= high))
                .forEach(next);
        Set<Point3> steam =
                context.search().from(new Point3(low, low, low)).bfs(spreads).states();
        return facesTouching(steam::contains);
    }

    private long facesTouching(Predicate<Point3> medium) {
        return lava.stream()
                .flatMap(cube -> cube.neighbours().stream())
                .filter(medium)
                .count();
    }

    private static IntStream coordinates(Point3 cube) {
        return IntStream.of(cube.x(), cube.y(), cube.z());
    }
}
