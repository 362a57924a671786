package dev.tinsel.donut;

import static java.util.function.Predicate.isEqual;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Solver;
import org.jspecify.annotations.Nullable;

/** Both parts: the fewest steps from AA to ZZ. */
final class Walker implements Solver {
    private final Maze maze;
    private @Nullable PortalGraph graph;

    Walker(Maze maze) {
        this.maze = maze;
    }

    @Override
    public Answer part1(Context context) {
        return Answer.of(
                context.search().from(maze.start()).dijkstra(graph(context)).costTo(isEqual(maze.end())));
    }

    @Override
    public Answer part2(Context context) {
        return Answer.of(
                context.search().from(maze.start()).levels(graph(context)).costTo(isEqual(maze.end())));
    }

    private PortalGraph graph(Context context) {
        if (graph == null) {
            graph = PortalGraph.of(context, maze, maze.start());
        }
        return graph;
    }
}
