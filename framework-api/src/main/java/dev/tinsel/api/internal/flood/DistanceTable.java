package dev.tinsel.api.internal.flood;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import dev.tinsel.api.internal.Finding;
import dev.tinsel.api.internal.support.FoundRoute;
import dev.tinsel.api.internal.support.Progress;
import dev.tinsel.api.internal.support.TotalProgress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All-pairs shortest distances between the marks of a grid. A connected region without loops is a tree, so one {@link
 * Flood} gives all its distances. A region with a loop is flooded from each of its marks.
 */
public final class DistanceTable {
    /** A mark's distances to the marks of its region, itself included. */
    private record Row(Point[] marks, int[] distances, int own) {}

    private final TotalProgress total;
    private final Grid grid;
    private final String openSymbols;
    private final List<Point> marks;
    private final Map<Point, Row> rows;

    /** Measures all distances, one region at a time. */
    public DistanceTable(TotalProgress total, Grid grid, String openSymbols, List<Point> marks) {
        this.total = total;
        this.grid = grid;
        this.openSymbols = openSymbols;
        this.marks = marks;
        this.rows = new HashMap<>(2 * marks.size());
        Progress progress = new Progress(total, "flood");
        Flood flood = new Flood(progress, grid, openSymbols, marks);
        for (Point mark : marks) {
            if (!rows.containsKey(mark)) {
                measureRegion(flood, mark);
            }
        }
        progress.end("distances", new Finding.Distances(rows.size()));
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
    public void successors(Point mark, ObjLongConsumer<Point> next) {
        Row row = row(mark);
        for (int i = 0; i < row.marks().length; i++) {
            if (i != row.own()) {
                next.accept(row.marks()[i], row.distances()[i]);
            }
        }
    }

    /** Returns a shortest route from one mark to another, cell by cell, or null if there is none. */
    public @Nullable FoundRoute<Point> route(Point from, Point to) {
        boolean connected = row(from).marks()[0].equals(row(to).marks()[0]);
        Progress progress = new Progress(total, "flood");
        if (!connected) {
            progress.endWithRoute("route", null);
            return null;
        }
        Flood flood = new Flood(progress, grid, openSymbols, marks);
        flood.from(from);
        FoundRoute<Point> route = FoundRoute.ofSteps(flood.routeTo(to));
        progress.endWithRoute("route", route);
        return route;
    }

    private Row row(Point mark) {
        Row row = rows.get(mark);
        if (row == null) {
            throw new IllegalArgumentException(mark + " is not one of the marks");
        }
        return row;
    }
}
