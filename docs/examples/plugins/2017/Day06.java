import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.search.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where a cycle starts, and how long it is. A state is a list, since an array equals no other. */
class Day06 {
    long part1(Input input, Context context) {
        Start.Iteration<List<Integer>> banks = banks(input, context);
        return banks.cycleStart() + banks.cycleLength();
    }

    long part2(Input input, Context context) {
        return banks(input, context).cycleLength();
    }

    private Start.Iteration<List<Integer>> banks(Input input, Context context) {
        return context.search()
                .from(Arrays.stream(input.ints()).boxed().toList())
                .iterate(this::redistribute);
    }

    private List<Integer> redistribute(List<Integer> before) {
        List<Integer> after = new ArrayList<>(before);
        int bank = after.indexOf(Collections.max(after));
        for (int blocks = after.set(bank, 0); blocks > 0; blocks--) {
            bank = (bank + 1) % after.size();
            after.set(bank, after.get(bank) + 1);
        }
        return after;
    }
}
