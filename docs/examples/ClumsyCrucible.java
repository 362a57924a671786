import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Example;
import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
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
            int vertical = state % 2;
            for (int sign = -1; sign <= 1; sign += 2) {
                long loss = 0;
                for (int run = 1; run <= longest; run++) {
                    int x = state / 2 % blocks.width() + sign * run * (1 - vertical);
                    int y = state / 2 / blocks.width() + sign * run * vertical;
                    loss += blocks.at(x, y) - '0';
                    if (run >= shortest && blocks.contains(x, y)) {
                        next.accept(2L * (y * blocks.width() + x) + 1 - vertical, loss);
                    }
                }
            }
        }

        private long blocksToGo(long state) {
            return blocks.width() - 1 - state / 2 % blocks.width() + blocks.height() - 1 - state / 2 / blocks.width();
        }
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of("11999\n91999\n91119\n99919\n99911\n").part1(8).part2(56),
                Example.of("11111\n").part1(Answer.noSolution()).part2(4));
    }
}
