import dev.tinsel.api.*;
import dev.tinsel.api.search.*;
import java.util.*;

public final class Starter implements Puzzle {
    // Put the puzzle's example here, and its answers in examples().
    private static final String EXAMPLE = """
            3
            4
            5
            """;

    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(2016, 3, "Starter");
    }

    // Read the input with lines(), blocks(), numbers() or grid(): their errors point at the line and column.
    @Override
    public Solver parse(Input input) {
        return new Model(input.lines());
    }

    record Model(List<Span> lines) implements Solver {
        @Override
        public Answer part1(Context context) {
            return Answer.of(lines.size());
        }

        @Override
        public Answer part2(Context context) {
            return Answer.noSuchPart();
        }
    }

    // Checked by: tinsel run 2016/3 --examples
    @Override
    public List<Example> examples() {
        return List.of(Example.of(EXAMPLE).part1(3));
    }

    // Used until you have an input of your own.
    @Override
    public Optional<String> sample() {
        return Optional.of(EXAMPLE);
    }
}
