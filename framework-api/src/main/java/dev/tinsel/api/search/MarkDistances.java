package dev.tinsel.api.search;

import dev.tinsel.api.Point;
import dev.tinsel.api.internal.flood.DistanceTable;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/**
 * The steps between all connected marks of a grid. It is a graph of the marks, ready for another search. A point that is
 * not a mark is an {@link IllegalArgumentException}.
 */
public final class MarkDistances implements WeightedGraph<Point> {
    private final DistanceTable table;

    MarkDistances(DistanceTable table) {
        this.table = table;
    }

    /**
     * Passes each other mark that can be walked to, with the fewest steps, to {@code next}.
     *
     * <pre>{@code
     * Grid maze = Input.of("a#b\n...").grid();
     * MarkDistances walks = search.fromMarks(maze, maze.findAll("ab")).flood(".");
     * Map<Character, Long> steps = new HashMap<>();
     * walks.successors(maze.find('a'), (mark, distance) -> steps.put(maze.at(mark), distance));
     * long toB = steps.get('b'); // 4
     * }</pre>
     */
    @Override
    public void successors(Point mark, ObjLongConsumer<Point> next) {
        table.successors(mark, next);
    }

    /**
     * Returns a shortest walk from one mark to another, cell by cell, if there is one. It costs a pass of the grid.
     *
     * <pre>{@code
     * Grid maze = Input.of("a#b\n...").grid();
     * MarkDistances walks = search.fromMarks(maze, maze.findAll("ab")).flood(".");
     * int cells = walks.route(maze.find('a'), maze.find('b')).orElseThrow().states().size(); // 5
     * }</pre>
     */
    public Optional<Route<Point>> route(Point from, Point to) {
        return Route.ofNullable(table.route(from, to));
    }
}
