import dev.tinsel.api.Context;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Graph;
import java.math.BigInteger;

/** What a start reaches, and how many routes there are. */
class Day10 {
    long part1(Grid map, Context context) {
        return map.findAll("0").stream()
                .flatMap(head -> context.search().from(head).bfs(uphill(map)).states().stream())
                .filter(reached -> map.digit(reached) == 9)
                .count();
    }

    BigInteger part2(Grid map, Context context) {
        return context.search()
                .fromAll(map.findAll("0"))
                .acyclic(uphill(map))
                .countTo(reached -> map.digit(reached) == 9);
    }

    private Graph<Point> uphill(Grid map) {
        return map.steps((from, to) -> map.at(to) == map.at(from) + 1);
    }
}
