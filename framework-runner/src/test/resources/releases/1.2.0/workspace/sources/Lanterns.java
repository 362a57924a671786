import dev.tinsel.api.*;
import dev.tinsel.api.tools.*;

/** The source of plugins/lanterns.jar. */
public final class Lanterns implements Puzzle {
    public PuzzleInfo info() {
        return PuzzleInfo.of(2021, 3, "Lanterns");
    }

    public Solver parse(Input input) {
        Grid map = input.grid();
        return new Solver() {
            public Answer part1(Context context) {
                return Answer.of(context.search().from(map.find('S')).bfs(map.steps(".E")).costTo(map.find('E')::equals));
            }

            public Answer part2(Context context) {
                return Answer.of(context.search().fromAll(map.findAll("#")).components(map.steps("#")).size());
            }
        };
    }
}
