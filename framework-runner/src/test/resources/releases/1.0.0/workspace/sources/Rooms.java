import dev.tinsel.api.*;
import dev.tinsel.api.search.*;
import java.util.*;

/** The source of plugins/rooms.jar, which was built against framework-api-1.0.0.jar. */
public final class Rooms implements Puzzle {
    public PuzzleInfo info() {
        return PuzzleInfo.of(2016, 1, "Rooms");
    }

    public Solver parse(Input input) {
        Grid map = input.grid().requireOnly("#.SE");
        Point start = map.find('S');
        Point end = map.find('E');
        org.slf4j.LoggerFactory.getLogger(Rooms.class).info("{} wide", map.width());
        return new Solver() {
            public Answer part1(Context context) {
                Routes<Point> routes = context.search().from(start).bfs((at, next) -> {
                    for (Direction direction : Direction.values()) {
                        if (map.contains(at.step(direction)) && map.at(at.step(direction)) != '#') {
                            next.accept(at.step(direction));
                        }
                    }
                });
                return Answer.of(routes.costTo(end::equals));
            }

            public Answer part2(Context context) {
                Routes<Walker> routes = context.search().from(new Walker(start, Direction.RIGHT)).dijkstra((walker, next) -> {
                    Point ahead = walker.at().step(walker.facing());
                    if (map.contains(ahead) && map.at(ahead) != '#') {
                        next.accept(new Walker(ahead, walker.facing()), 1);
                    }
                    next.accept(new Walker(walker.at(), walker.facing().turnLeft()), 10);
                });
                return Answer.of(routes.costTo(walker -> walker.at().equals(end)));
            }
        };
    }

    record Walker(Point at, Direction facing) {}

    public List<Example> examples() {
        return List.of(Example.of("S.E").part1(2).part2(2));
    }
}
