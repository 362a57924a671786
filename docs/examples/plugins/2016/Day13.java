import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Graph;
import dev.tinsel.api.search.Routes;
import java.util.OptionalLong;

/** A maze without an end, so part 2 limits the cost. */
class Day13 {
    private final long favourite;

    Day13(Input input) {
        favourite = input.lines().get(0).number();
    }

    OptionalLong part1(Context context) {
        return walks(context).costTo(new Point(31, 39)::equals);
    }

    int part2(Context context) {
        return walks(context).costsWithin(50).size();
    }

    private Routes<Point> walks(Context context) {
        Graph<Point> steps =
                (from, next) -> from.neighbours().stream().filter(this::isOpen).forEach(next);
        return context.search().from(new Point(1, 1)).bfs(steps);
    }

    private boolean isOpen(Point at) {
        long x = at.x();
        long y = at.y();
        return x >= 0 && y >= 0 && Long.bitCount((x + y) * (x + y) + 3 * x + y + favourite) % 2 == 0;
    }
}
