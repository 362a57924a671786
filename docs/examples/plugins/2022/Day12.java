import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.List;
import java.util.OptionalLong;

/** Breadth-first over the steps of a grid, from one start and from many. */
class Day12 {
    OptionalLong part1(Grid map, Context context) {
        return climb(map, map.findAll("S"), context);
    }

    OptionalLong part2(Grid map, Context context) {
        return climb(map, map.findAll("Sa"), context);
    }

    private OptionalLong climb(Grid map, List<Point> starts, Context context) {
        Point summit = map.find('E');
        Grid heights = map.with(map.find('S'), 'a').with(summit, 'z');
        return context.search()
                .fromAll(starts)
                .bfs(heights.steps((from, to) -> heights.at(to) <= heights.at(from) + 1))
                .costTo(summit::equals);
    }
}
