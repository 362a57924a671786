package y2018;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Points as positions and velocities, and a picture in the tall font. */
class Day10 {
    record Star(Point position, Point velocity) {}

    private final List<Star> stars;

    Day10(Input input) {
        stars = input.linesAs(Star.class);
    }

    Grid part1() {
        return Grid.ofLit(sky(part2()));
    }

    /** The message appears when the stars are closest together. Until then, each second brings them closer. */
    int part2() {
        int second = 0;
        for (int leap = 1000; leap > 0; leap /= 10) {
            while (height(second + leap) < height(second + leap - 1)) {
                second += leap;
            }
        }
        return second;
    }

    private int height(int second) {
        IntSummaryStatistics rows = sky(second).stream().mapToInt(Point::y).summaryStatistics();
        return rows.getMax() - rows.getMin();
    }

    private List<Point> sky(int second) {
        return stars.stream()
                .map(star -> star.position().plus(star.velocity().times(second)))
                .toList();
    }
}
