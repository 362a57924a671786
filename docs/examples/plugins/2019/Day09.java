import dev.tinsel.api.Input;
import java.util.List;

/** Uses Intcode.java, a helper that days share. */
class Day09 {
    long part1(Input program) {
        return lastOutput(program, 1);
    }

    long part2(Input program) {
        return lastOutput(program, 2);
    }

    private long lastOutput(Input program, int mode) {
        List<Long> outputs = new Intcode(program).run(mode);
        return outputs.get(outputs.size() - 1);
    }
}
