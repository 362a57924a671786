package dev.tinsel.api.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloodTest {
    private static Map<Point, Long> bruteForce(Grid grid, Set<Point> marks, Point from) {
        Map<Point, Long> steps = new HashMap<>(Map.of(from, 0L));
        for (Deque<Point> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
            Point point = queue.remove();
            for (Direction direction : Direction.values()) {
                Point next = point.step(direction);
                if ((grid.at(next) == '.' || marks.contains(next))
                        && steps.putIfAbsent(next, steps.get(point) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        steps.keySet().retainAll(marks);
        steps.remove(from);
        return steps;
    }

    @ParameterizedTest
    @ValueSource(ints = {45, 60, 100})
    void agreesWithAFloodFromEveryMarkInTreesAndAmongLoops(int percentOpen) {
        Random random = new Random(percentOpen);
        for (int round = 0; round < 150; round++) {
            int width = 1 + random.nextInt(round % 10 == 0 ? 140 : 9);
            int height = 1 + random.nextInt(round % 10 == 0 ? 20 : 9);
            StringBuilder text = new StringBuilder();
            for (int cell = 1; cell <= width * height; cell++) {
                text.append(random.nextInt(100) < percentOpen ? '.' : '#').append(cell % width == 0 ? "\n" : "");
            }
            Grid grid = Input.of(text.toString()).grid();
            List<Point> marks = random.ints(1 + random.nextInt(20), 0, width * height)
                    .mapToObj(grid::pointOf)
                    .toList();
            MarkDistances distances =
                    Context.create().search().fromMarks(grid, marks).flood(".");
            for (Point from : marks) {
                Map<Point, Long> found = new HashMap<>();
                distances.successors(from, found::put);
                assertThat(found).isEqualTo(bruteForce(grid, Set.copyOf(marks), from));
                found.put(from, 0L);
                var route = distances.route(from, marks.get(0));
                assertThat(route.map(Route::cost).orElse(null)).isEqualTo(found.get(marks.get(0)));
                route.ifPresent(walk -> replay(walk.states(), grid, marks, from));
            }
        }
    }

    private static void replay(List<Point> cells, Grid grid, List<Point> marks, Point from) {
        assertThat(cells).startsWith(from).endsWith(marks.get(0));
        assertThat(cells).allMatch(cell -> grid.at(cell) == '.' || marks.contains(cell));
        assertThat(IntStream.range(1, cells.size())).allMatch(i -> cells.get(i).distanceTo(cells.get(i - 1)) == 1);
    }

    @Test
    void isCancelled() {
        MarksStart start =
                Search.cancelledWhen(() -> true).fromMarks(Input.of("..").grid(), List.of(new Point(0, 0)));
        assertThatThrownBy(() -> start.flood(".")).isInstanceOf(CancellationException.class);
    }
}
