import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.tools.NamedGraph;
import java.math.BigInteger;

/** A graph read from the input. In part 2, a state also says what its route has passed. */
class Day11 {
    record Signal(String device, boolean passedDac, boolean passedFft) {
        Signal movedTo(String next) {
            return new Signal(next, passedDac || next.equals("dac"), passedFft || next.equals("fft"));
        }
    }

    private final NamedGraph devices;

    Day11(Input input) {
        devices = NamedGraph.read(input);
    }

    BigInteger part1(Context context) {
        return context.search().from("you").acyclic(devices).countTo("out"::equals);
    }

    BigInteger part2(Context context) {
        return context.search()
                .from(new Signal("svr", false, false))
                .acyclic((signal, next) -> devices.successors(signal.device(), to -> next.accept(signal.movedTo(to))))
                .countTo(new Signal("out", true, true)::equals);
    }
}
