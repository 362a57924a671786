import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shared Intcode machine again, and a picture made of points. */
class Day11 {
    private static final long BLACK = 0;
    private static final long WHITE = 1;

    int part1(Input program) {
        return paint(new Intcode(program), BLACK).size();
    }

    Grid part2(Input program) {
        Map<Point, Long> hull = paint(new Intcode(program), WHITE);
        hull.values().removeIf(colour -> colour == BLACK);
        return Grid.ofLit(hull.keySet());
    }

    private Map<Point, Long> paint(Intcode brain, long firstPanel) {
        Point robot = Point.ORIGIN;
        Direction facing = Direction.UP;
        Map<Point, Long> hull = new HashMap<>(Map.of(robot, firstPanel));
        while (!brain.hasHalted()) {
            List<Long> orders = brain.run(hull.getOrDefault(robot, BLACK));
            for (int i = 0; i < orders.size(); i += 2) {
                hull.put(robot, orders.get(i));
                facing = orders.get(i + 1) == 0 ? facing.turnLeft() : facing.turnRight();
                robot = robot.step(facing);
            }
        }
        return hull;
    }
}
