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
import dev.tinsel.api.search.PackedWeightedGraph;
import java.util.List;

/** A* over packed states. A step is a whole straight run, so a state is just a cell and the axis to leave it along. */
public final class ClumsyCrucible implements Puzzle {
    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(2023, 17, "Clumsy Crucible");
    }

    @Override
    public Solver parse(Input input) {
        return new City(input.grid().requireOnly("123456789"));
    }

    record City(Grid blocks) implements Solver {
        @Override
        public Answer part1(Context context) {
            return leastHeatLoss(context, 1, 3);
        }

        @Override
        public Answer part2(Context context) {
            return leastHeatLoss(context, 4, 10);
        }

        private Answer leastHeatLoss(Context context, int shortestRun, int longestRun) {
            return Answer.of(context.search()
                    .fromPacked(0, 1)
                    .dense(2L * blocks.width() * blocks.height())
                    .aStar((state, next) -> runs((int) state, shortestRun, longestRun, next), this::blocksToGo)
                    .costTo(state -> blocksToGo(state) == 0));
        }

        /** A state is twice its cell, plus 1 if the next run is vertical. */
        private void runs(int state, int shortest, int longest, PackedWeightedGraph.Edges next) {
            Point from = blocks.pointOf(state / 2);
            Direction ahead = state % 2 == 0 ? Direction.RIGHT : Direction.DOWN;
            for (Direction way : List.of(ahead, ahead.opposite())) {
                long loss = 0;
                for (int run = 1; run <= longest && blocks.contains(from.step(way, run)); run++) {
                    Point to = from.step(way, run);
                    loss += blocks.digit(to);
                    if (run >= shortest) {
                        next.accept(2L * (to.y() * blocks.width() + to.x()) + 1 - state % 2, loss);
                    }
                }
            }
        }

        private long blocksToGo(long state) {
            return blocks.pointOf((int) state / 2).distanceTo(new Point(blocks.width() - 1, blocks.height() - 1));
        }
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of("11999\n91999\n91119\n99919\n99911\n").part1(8).part2(56),
                Example.of("11111\n").part1(Answer.noSolution()).part2(4));
    }
}
