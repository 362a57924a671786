package dev.tinsel.runner.watch;

import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.Graph;
import dev.tinsel.api.search.Search;
import dev.tinsel.api.search.WeightedGraph;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The day that a spare worker solves while it waits for a save. Its answers mean nothing: it only does what most days do, with the input's
 * readers, a grid, records, streams and each of the usual searches.
 */
final class MadeUpDay {
    private static final int SIDE = 24;
    private static final Point START = new Point(0, 0);
    private static final Point END = new Point(SIDE - 1, SIDE - 1);

    record Robot(Point position, int speed, String name) {}

    record Walker(Point position, Direction heading) {}

    private final Grid map;
    private final Input robots;

    /** Only part 1 uses it, which has the worker read the day's code to see that part 2 does not. */
    private long crowded;

    /** Both parts fill it, as they would a memo. */
    private final Map<String, Set<Robot>> byName = new HashMap<>();

    MadeUpDay(Input input) {
        List<Input> blocks = input.blocks();
        map = blocks.get(0).grid();
        robots = blocks.get(1);
    }

    /** Returns a map of digits with a few walls, and then some lines of numbers. */
    static String input() {
        Grid map = Grid.of(
                SIDE, SIDE, at -> at.x() % 4 == 1 && at.y() % 3 == 1 ? '#' : (char) ('1' + (at.x() + 2 * at.y()) % 9));
        return IntStream.range(0, 100)
                .mapToObj(i -> "at " + i % SIDE + "," + i / SIDE + " going " + (i * 37 - 900) + " robot" + i % 7)
                .collect(Collectors.joining("\n", map + "\n\n", "\n"));
    }

    long part1(List<String> lines) {
        List<Robot> all = robots.linesAs(Robot.class);
        byName.putAll(all.stream().collect(Collectors.groupingBy(Robot::name, Collectors.toSet())));
        crowded = all.stream()
                .sorted(Comparator.comparing(Robot::name).thenComparingInt(Robot::speed))
                .flatMap(robot -> robot.position().around().stream())
                .filter(point -> map.at(point) != '#')
                .distinct()
                .count();
        long words =
                lines.stream().mapToLong(line -> line.split("[ ,]+", -1).length).sum();
        return byName.size()
                + crowded
                + words
                + Arrays.stream(robots.numbers()).max().orElseThrow();
    }

    long part2(Context context) {
        byName.put("none", Set.of());
        Search search = context.search();
        Graph<Point> open = map.steps("123456789");
        Graph<Point> uphill = map.steps((from, to) -> map.at(to) > map.at(from));
        Graph<Point> byHand =
                (at, next) -> at.neighbours().stream().filter(map::contains).forEach(next);
        WeightedGraph<Walker> turns = (walker, next) -> {
            Point ahead = walker.position().step(walker.heading());
            if (map.contains(ahead) && map.at(ahead) != '#') {
                next.accept(new Walker(ahead, walker.heading()), map.digit(ahead));
            }
            next.accept(new Walker(walker.position(), walker.heading().turnRight()), 10);
        };
        return search.from(START).bfs(open).costTo(END::equals).orElseThrow()
                + search.from(START).bfs(open).states().size()
                + search.from(START).bfs(byHand).costs().size()
                + search.from(new Walker(START, Direction.RIGHT))
                        .dijkstra(turns)
                        .routeTo(walker -> walker.position().equals(END))
                        .orElseThrow()
                        .cost()
                + search.fromAll(map.points()).components(uphill).size()
                + search.fromAll(map.findAll("1"))
                        .acyclic(uphill)
                        .countTo(at -> map.at(at) == '9')
                        .longValue()
                + search.from(map).iterate(Grid::turnRight).cycleLength();
    }
}
