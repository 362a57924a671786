package dev.tinsel.api.search;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.List;

/** Marked cells of a grid, waiting for the method that measures between them. */
public final class MarksStart {
    private final Search search;
    private final Grid grid;
    private final List<Point> marks;

    MarksStart(Search search, Grid grid, List<Point> marks) {
        this.search = search;
        this.grid = grid;
        this.marks = marks;
    }

    /**
     * Measures the steps between all marks, walking up, down, left and right over the marks themselves and the cells
     * that hold an open symbol. A region costs one flood, or one for each of its marks if it has a loop, and space for
     * every pair of its marks.
     *
     * @throws IllegalArgumentException if a mark is off the grid
     */
    public MarkDistances flood(String openSymbols) {
        return new MarkDistances(search, grid, openSymbols, marks);
    }
}
