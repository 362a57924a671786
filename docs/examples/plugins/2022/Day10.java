import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A picture as the answer. The runner reads its letters. */
class Day10 {
    /** The register during each cycle, the first at index 0. */
    private final List<Integer> register = new ArrayList<>();

    /** Each word takes one cycle, and a number is added at the end of its own. */
    Day10(Input program) {
        int x = 1;
        for (Span word : program.words()) {
            register.add(x);
            x += word.text().matches("noop|addx") ? 0 : Math.toIntExact(word.number());
        }
    }

    int part1() {
        return IntStream.of(20, 60, 100, 140, 180, 220)
                .map(cycle -> cycle * register.get(cycle - 1))
                .sum();
    }

    Grid part2() {
        return Grid.of(40, 6, pixel -> Math.abs(register.get(40 * pixel.y() + pixel.x()) - pixel.x()) <= 1 ? '#' : '.');
    }
}
