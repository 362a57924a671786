package dev.tinsel.api.search;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.flood.DistanceTable;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.List;

/** The start of a search that measures the distances between marked cells of a grid. */
public final class MarksStart {
    private final TotalProgress total;
    private final Grid grid;
    private final List<Point> marks;

    MarksStart(TotalProgress total, Grid grid, List<Point> marks) {
        this.total = total;
        this.grid = grid;
        this.marks = marks;
    }

    /**
     * Measures the steps between all marks, by breadth-first flood fill. It walks up, down, left and right, over the
     * marks themselves and the cells that hold an open symbol. A region costs one flood, or one for each of its marks
     * if it has a loop, and space for every pair of its marks.
     *
     * <pre>{@code
     * Grid maze = Input.of("a#b\n...").grid();
     * MarkDistances walks = search.fromMarks(maze, maze.findAll("ab")).flood(".");
     * Map<Point, Long> steps = search.from(maze.find('a')).dijkstra(walks).costs();
     * long toB = steps.get(maze.find('b')); // 4
     * }</pre>
     *
     * @throws IllegalArgumentException if a mark is off the grid
     */
    public MarkDistances flood(String openSymbols) {
        return new MarkDistances(new DistanceTable(total, grid, openSymbols, marks));
    }
}
