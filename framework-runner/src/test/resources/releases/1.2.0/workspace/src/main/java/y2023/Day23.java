package y2023;

import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.List;
import java.util.OptionalLong;

/** The longest route. The kernel finds the junctions, so the graph is just the map's steps. */
class Day23 {
    OptionalLong part1(Grid map, Context context) {
        List<Point> paths = map.requireOnly("#.^>v<").findAll(".");
        return context.search()
                .from(paths.get(0))
                .longest(map.steps((from, to) -> map.at(to) != '#' && isDownhill(map.at(from), from, to)))
                .costTo(tile -> tile.y() == map.height() - 1);
    }

    OptionalLong part2(Grid map, Context context) {
        return part1(map.with(map.findAll("^>v<"), '.'), context);
    }

    private boolean isDownhill(char ground, Point from, Point to) {
        return ground == '.' || from.step(Direction.of(ground)).equals(to);
    }
}
