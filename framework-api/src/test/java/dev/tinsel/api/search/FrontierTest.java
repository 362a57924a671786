package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrontierTest {
    private static final Map<Direction, String> SYMBOLS =
            Map.of(Direction.UP, "^", Direction.RIGHT, ">", Direction.DOWN, "v", Direction.LEFT, "<");

    private record Trip(Grid floor, Point start, Point goal, int departure) {
        boolean mayBeAt(Point point, int tick) {
            if (!floor.contains(point)) {
                return point.equals(start) || point.equals(goal);
            }
            int x = point.x();
            int y = point.y();
            return floor.at(Math.floorMod(x - tick, floor.width()), y) != '>'
                    && floor.at((x + tick) % floor.width(), y) != '<'
                    && floor.at(x, Math.floorMod(y - tick, floor.height())) != 'v'
                    && floor.at(x, (y + tick) % floor.height()) != '^';
        }

        OptionalLong bruteForce() {
            int period = floor.width() * floor.height();
            Map<Integer, Set<Point>> seen = new HashMap<>();
            Set<Point> now = mayBeAt(start, departure) ? Set.of(start) : Set.of();
            for (int tick = departure; !now.isEmpty(); tick++) {
                if (now.contains(goal)) {
                    return OptionalLong.of(tick);
                }
                Set<Point> seenInPhase = seen.computeIfAbsent(tick % period, phase -> new HashSet<>());
                Set<Point> next = new HashSet<>();
                for (Point point : now) {
                    if (seenInPhase.add(point)) {
                        next.add(point);
                        Arrays.stream(Direction.values()).map(point::step).forEach(next::add);
                    }
                }
                int nextTick = tick + 1;
                next.removeIf(point -> !mayBeAt(point, nextTick));
                now = next;
            }
            return OptionalLong.empty();
        }

        boolean check() {
            DriftRoutes routes =
                    Context.create().search().fromTick(departure, start).frontier(Drift.of(floor, SYMBOLS));
            OptionalLong expected = bruteForce();
            assertThat(routes.arrivalAt(goal)).as("%s", this).isEqualTo(expected);
            var route = routes.routeTo(goal);
            assertThat(route.isPresent()).isEqualTo(expected.isPresent());
            route.map(Route::states).ifPresent(points -> {
                assertThat(points).startsWith(start).endsWith(goal).hasSize((int) expected.getAsLong() - departure + 1);
                assertThat(IntStream.range(1, points.size()))
                        .allMatch(i -> points.get(i).distanceTo(points.get(i - 1)) <= 1
                                && mayBeAt(points.get(i), departure + i));
            });
            return expected.isPresent();
        }
    }

    private static Grid floor(Random random, int width, int height, int percent) {
        StringBuilder text = new StringBuilder();
        for (int cell = 1; cell <= width * height; cell++) {
            text.append(random.nextInt(100) < percent ? "^>v<".charAt(random.nextInt(4)) : '.');
            text.append(cell % width == 0 ? "\n" : "");
        }
        return Input.of(text.toString()).grid();
    }

    private static Point gateOrCell(Random random, Grid floor) {
        int x = random.nextInt(floor.width());
        int y = random.nextInt(floor.height());
        return List.of(
                        new Point(x, -1),
                        new Point(x, floor.height()),
                        new Point(-1, y),
                        new Point(floor.width(), y),
                        new Point(x, y))
                .get(random.nextInt(5));
    }

    @Test
    void agreesWithAWalkOfEveryStateWithAndWithoutARoute() {
        Random random = new Random(5);
        int solved = 0;
        for (int round = 0; round < 4000; round++) {
            Grid floor = floor(random, 1 + random.nextInt(7), 1 + random.nextInt(7), 60 + random.nextInt(41));
            Trip trip = new Trip(floor, gateOrCell(random, floor), gateOrCell(random, floor), random.nextInt(50));
            solved += trip.check() ? 1 : 0;
        }
        assertThat(solved).isBetween(1000, 3500);
    }

    @ParameterizedTest
    @CsvSource({
        "70, 12",
        "41, 20",
        "31, 45",
        "45, 32",
        "63, 63",
        "64, 64",
        "70, 65",
        "65, 70",
        "129, 130",
        "9, 63",
        "9, 64",
        "9, 65",
        "5, 128",
        "6, 129",
        "63, 5",
        "64, 5",
        "65, 6",
        "130, 7",
        "66, 66"
    })
    void agreesOnBothSidesOfAWordsEdge(int width, int height) {
        Random random = new Random(6);
        Grid floor = floor(random, width, height, 50);
        Point top = new Point(random.nextInt(width), -1);
        Point bottom = new Point(random.nextInt(width), height);
        assertThat(new Trip(floor, top, bottom, 0).check()).isTrue();
        assertThat(new Trip(floor, bottom, top, 77).check()).isTrue();
    }

    @Test
    void agreesOnLongNarrowDriftsFromAnywhereToAnywhere() {
        Random random = new Random(7);
        int solved = 0;
        for (int round = 0; round < 150; round++) {
            int length = 64 * (1 + random.nextInt(3)) - 1 + random.nextInt(3);
            int breadth = 1 + random.nextInt(3);
            int percent = random.nextInt(15 * breadth * breadth / 2);
            Grid floor =
                    round % 2 == 0 ? floor(random, length, breadth, percent) : floor(random, breadth, length, percent);
            Trip trip = new Trip(floor, gateOrCell(random, floor), gateOrCell(random, floor), random.nextInt(500));
            solved += trip.check() ? 1 : 0;
        }
        assertThat(solved).isBetween(50, 145);
    }

    @Test
    void crossesACorridorOf200000CellsEitherWay() {
        int length = 200_000;
        Search search = Context.create().search();
        Drift tall = Drift.of(Input.of(".\n".repeat(length)).grid(), SYMBOLS);
        Drift wide = Drift.of(Input.of(".".repeat(length)).grid(), SYMBOLS);
        assertThat(search.fromTick(0, new Point(0, length)).frontier(tall).arrivalAt(new Point(0, -1)))
                .hasValue(length + 1);
        assertThat(search.fromTick(0, new Point(-1, 0)).frontier(wide).arrivalAt(new Point(length, 0)))
                .hasValue(length + 1);
        assertThat(search.statesExpanded()).isLessThan(100L * length);
    }

    @Test
    void obstaclesWrapAndOverlap() {
        Drift drift = Drift.of(Input.of(">.<\n.^.").grid(), SYMBOLS);
        assertThat(drift.obstaclesAt(new Point(1, 0), 7))
                .containsExactly(Direction.UP, Direction.RIGHT, Direction.LEFT);
        assertThat(drift.obstaclesAt(new Point(1, -1), 7)).isEmpty();
    }

    @Test
    void isCancelledAndChecksItsEnds() {
        Drift drift = Drift.of(Input.of("..\n..").grid(), SYMBOLS);
        DriftRoutes routes =
                Search.cancelledWhen(() -> true).fromTick(0, new Point(0, -1)).frontier(drift);
        assertThatThrownBy(() -> routes.arrivalAt(new Point(1, 2))).isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> routes.arrivalAt(new Point(2, 2))).isInstanceOf(IllegalArgumentException.class);
    }
}
