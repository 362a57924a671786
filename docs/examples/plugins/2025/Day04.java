import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** A grid as a set of points. After a removal, only the rolls around it need another look. */
class Day04 {
    private final Set<Point> rolls;

    Day04(Grid floor) {
        rolls = new HashSet<>(floor.requireOnly("@.").findAll("@"));
    }

    long part1() {
        return rolls.stream().filter(this::isAccessible).count();
    }

    int part2() {
        int before = rolls.size();
        Deque<Point> toCheck = new ArrayDeque<>(rolls);
        while (!toCheck.isEmpty()) {
            Point roll = toCheck.remove();
            if (rolls.contains(roll) && isAccessible(roll)) {
                rolls.remove(roll);
                toCheck.addAll(roll.around());
            }
        }
        return before - rolls.size();
    }

    private boolean isAccessible(Point roll) {
        return roll.around().stream().filter(rolls::contains).count() < 4;
    }
}
