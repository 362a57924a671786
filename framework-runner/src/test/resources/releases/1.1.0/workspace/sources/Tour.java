import dev.tinsel.api.*;
import dev.tinsel.api.math.Range;
import dev.tinsel.api.search.*;
import java.util.*;

/** The source of plugins/tour.jar, which was built against framework-api-1.1.0.jar. */
public final class Tour implements Puzzle {
    public PuzzleInfo info() {
        return PuzzleInfo.of(2017, 5, "Tour");
    }

    public Solver parse(Input input) {
        Grid map = input.blocks().get(0).grid();
        List<Range> ranges = input.blocks().get(1).lines().stream()
                .map(line -> line.match("(\\d+)-(\\d+)"))
                .map(ends -> Range.closed(ends.get(0).number(), ends.get(1).number()))
                .toList();
        return new Solver() {
            public Answer part1(Context context) {
                return Answer.of(searches(context.search(), map).toString());
            }

            public Answer part2(Context context) {
                Point middle = map.find('E').minus(map.find('S')).times(2);
                return Answer.of(Range.merge(ranges) + " " + middle.around().size() + " " + map.turnLeft().find('E'));
            }
        };
    }

    private static List<Object> searches(Search search, Grid map) {
        Point start = map.find('S');
        Point end = map.find('E');
        Graph<Point> walk = map.steps(".SE");
        Graph<Point> onward = map.steps((from, to) -> map.at(to) != '#' && to.x() + to.y() > from.x() + from.y());
        WeightedGraph<Point> weighted = (at, next) -> walk.successors(at, to -> next.accept(to, 1 + to.y()));
        Start.Iteration<Integer> squares = search.from(3).iterate(n -> n * n % 100);
        Start.Acyclic<Point> downhill = search.from(start).acyclic(onward);
        Start.Longest<Point> scenic = search.from(start).longest(walk);
        LevelGraph<Integer> stairs = (n, edges) -> {
            if (n < 2) {
                edges.descend(n + 1, 1);
            } else if (n < 4) {
                edges.ascend(n + 1, 10);
            }
        };
        return List.of(
                search.from(start).bfs(walk).bestRoutesTo(end::equals).orElseThrow().count(),
                search.from(start).aStar(weighted, end::distanceTo).routeTo(end::equals).orElseThrow().costs(),
                search.from(start).dijkstra(weighted).costs().size(),
                search.fromAll(map.findAll("#")).components(map.steps("#")).size(),
                downhill.countTo(end::equals),
                downhill.order(Comparator.comparing(Point::x).thenComparing(Point::y)).get(3),
                scenic.costTo(end::equals),
                squares.after(1_000_000_001) + " " + squares.cycleStart() + " " + squares.cycleLength(),
                search.fromPacked(1).dense(1000).bfs((n, next) -> next.accept(n * 3 % 1000)).costTo(n -> n == 187),
                search.from(start).dijkstra(search.fromMarks(map, List.of(start, end)).flood(".")).costTo(end::equals),
                search.fromTick(0, new Point(0, -1))
                        .frontier(Drift.of(map, Map.of(Direction.RIGHT, "#")))
                        .arrivalAt(new Point(map.width() - 1, map.height())),
                search.from(0).levels(stairs).costTo(n -> n == 4));
    }
}
