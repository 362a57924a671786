package dev.tinsel.api.search;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/**
 * The steps between all connected marks of a grid. It is a graph of the marks, ready for another search. A point that is
 * not a mark is an {@link IllegalArgumentException}.
 */
public final class MarkDistances implements WeightedGraph<Point> {
    /** A mark's distances to the marks of its region, itself included. */
    private record Row(Point[] marks, int[] distances, int own) {}

    private final Search search;
    private final Grid grid;
    private final String openSymbols;
    private final List<Point> marks;
    private final Map<Point, Row> rows;

    MarkDistances(Search search, Grid grid, String openSymbols, List<Point> marks) {
        this.search = search;
        this.grid = grid;
        this.openSymbols = openSymbols;
        this.marks = marks;
        this.rows = new HashMap<>(2 * marks.size());
        Tally tally = new Tally(search, "flood");
        Flood flood = new Flood(tally, grid, openSymbols, marks);
        for (Point mark : marks) {
            if (!rows.containsKey(mark)) {
                measureRegion(flood, mark);
            }
        }
        tally.end("distances", rows.size(), "marks");
    }

    private void measureRegion(Flood flood, Point first) {
        flood.from(first);
        Point[] found = flood.marksFound();
        int[][] distances = flood.distancesAlongTree();
        if (flood.metLoop()) {
            Map<Point, Integer> indexes = new HashMap<>();
            for (Point mark : found) {
                indexes.put(mark, indexes.size());
            }
            // The tree is exact from its root. The last mark's distances are known from the other ends.
            for (int i = 1; i < found.length - 1; i++) {
                flood.undo();
                flood.from(found[i]);
                Point[] others = flood.marksFound();
                int[] fromRoot = flood.distancesFromRoot();
                for (int k = 0; k < others.length; k++) {
                    int j = Objects.requireNonNull(indexes.get(others[k]));
                    distances[i][j] = fromRoot[k];
                    distances[j][i] = fromRoot[k];
                }
            }
        }
        for (int i = 0; i < found.length; i++) {
            rows.put(found[i], new Row(found, distances[i], i));
        }
    }

    /** Passes each other mark that can be walked to, with the fewest steps, to {@code next}. */
    @Override
    public void successors(Point mark, ObjLongConsumer<Point> next) {
        Row row = row(mark);
        for (int i = 0; i < row.marks().length; i++) {
            if (i != row.own()) {
                next.accept(row.marks()[i], row.distances()[i]);
            }
        }
    }

    /** Returns a shortest walk from one mark to another, cell by cell, if there is one. It costs a pass of the grid. */
    public Optional<Route<Point>> route(Point from, Point to) {
        boolean connected = row(from).marks()[0].equals(row(to).marks()[0]);
        Tally tally = new Tally(search, "flood");
        if (!connected) {
            tally.end("route", null);
            return Optional.empty();
        }
        Flood flood = new Flood(tally, grid, openSymbols, marks);
        flood.from(from);
        Route<Point> route = Route.ofSteps(flood.wayTo(to));
        tally.end("route", route);
        return Optional.of(route);
    }

    private Row row(Point mark) {
        Row row = rows.get(mark);
        if (row == null) {
            throw new IllegalArgumentException(mark + " is not one of the marks");
        }
        return row;
    }
}
