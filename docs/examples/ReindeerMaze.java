import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Direction;
import dev.tinsel.api.Example;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.api.search.Routes;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** Dijkstra over records, and a question about all best routes at once. */
public final class ReindeerMaze implements Puzzle {
    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(2024, 16, "Reindeer Maze");
    }

    @Override
    public Solver parse(Input input) {
        Grid map = input.grid().requireOnly("#.SE");
        return new Maze(map, map.find('S'), map.find('E'));
    }

    record Reindeer(Point tile, Direction facing) {}

    record Maze(Grid map, Point start, Point end) implements Solver {
        @Override
        public Answer part1(Context context) {
            return Answer.of(routes(context).costTo(this::hasArrived));
        }

        @Override
        public Answer part2(Context context) {
            return routes(context)
                    .bestRoutesTo(this::hasArrived)
                    .map(best -> Answer.of(best.states().stream()
                            .map(Reindeer::tile)
                            .distinct()
                            .count()))
                    .orElse(Answer.noSolution());
        }

        private Routes<Reindeer> routes(Context context) {
            return context.search().from(new Reindeer(start, Direction.RIGHT)).dijkstra(this::moves);
        }

        private void moves(Reindeer reindeer, ObjLongConsumer<Reindeer> next) {
            Point ahead = reindeer.tile().step(reindeer.facing());
            if (map.contains(ahead) && map.at(ahead) != '#') {
                next.accept(new Reindeer(ahead, reindeer.facing()), 1);
            }
            next.accept(new Reindeer(reindeer.tile(), reindeer.facing().turnLeft()), 1000);
            next.accept(new Reindeer(reindeer.tile(), reindeer.facing().turnRight()), 1000);
        }

        private boolean hasArrived(Reindeer reindeer) {
            return reindeer.tile().equals(end);
        }
    }

    @Override
    public List<Example> examples() {
        return List.of(Example.of("#######\n#.....#\n#S###E#\n#.....#\n#######\n")
                .part1(3006)
                .part2(12));
    }
}
