import dev.tinsel.api.*;
import util.Sums;

class Day01 {
    final long[] numbers;

    Day01(Input input) {
        numbers = input.numbers();
    }

    long part1() {
        return Sums.of(numbers);
    }

    Answer part2(Context context) {
        return Answer.of(Sums.of(numbers) * context.option("rounds", 100));
    }
}
