package dev.tinsel.donut;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.LevelGraph;
import dev.tinsel.api.search.MarkDistances;
import dev.tinsel.api.search.WeightedGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * A maze reduced to its labelled tiles, joined by walks and by jumps through portals. It is the graph of both parts. They
 * use no lambda, since a new JVM takes longer to link the first one than to search the maze.
 */
record PortalGraph(Maze maze, MarkDistances walks) implements WeightedGraph<Point>, LevelGraph<Point> {
    /** Measures the walks, for a search that starts on any open tile. */
    static PortalGraph of(Context context, Maze maze, Point from) {
        List<Point> marks = new ArrayList<>(maze.portals().keySet());
        marks.add(from);
        marks.add(maze.end());
        return new PortalGraph(
                maze, context.search().fromMarks(maze.map(), marks).flood(String.valueOf(Maze.OPEN)));
    }

    /** Part 1: a portal is one step to its far end. */
    @Override
    public void successors(Point tile, ObjLongConsumer<Point> next) {
        walks.successors(tile, next);
        for (Portal portal : maze.portalsAt(tile)) {
            next.accept(portal.farEnd(), 1);
        }
    }

    /** Part 2: that step also changes the level. A walk and the jump after it are one edge, which halves the states. */
    @Override
    public void edges(Point tile, Edges<Point> next) {
        walks.successors(tile, new ObjLongConsumer<>() {
            @Override
            public void accept(Point reached, long steps) {
                leave(reached, steps, next);
            }
        });
        if (!jumpOnlyUndoesArrival(tile)) {
            leave(tile, 0, next);
        }
    }

    private void leave(Point tile, long steps, Edges<Point> next) {
        if (maze.isEnd(tile)) {
            next.stay(tile, steps);
        }
        for (Portal portal : maze.portalsAt(tile)) {
            if (portal.leadsDown()) {
                next.descend(portal.farEnd(), steps + 1);
            } else {
                next.ascend(portal.farEnd(), steps + 1);
            }
        }
    }

    /**
     * Jumping straight back through a portal gains nothing, unless both ends lie on one border: then it moves two
     * levels.
     */
    private boolean jumpOnlyUndoesArrival(Point tile) {
        List<Portal> portals = maze.portalsAt(tile);
        return portals.size() == 1 && portals.get(0).joinsBothBorders() && !tile.equals(maze.start());
    }
}
