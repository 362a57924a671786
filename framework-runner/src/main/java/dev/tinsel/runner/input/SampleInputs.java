package dev.tinsel.runner.input;

import dev.tinsel.runner.base.Day;
import java.util.List;
import java.util.function.Supplier;

/** The plugin's own made-up input, for want of a real one. */
public final class SampleInputs implements InputProvider {
    public static final String NAME = "sample";

    @Override
    public List<PuzzleInput> find(Day day, Supplier<List<byte[]>> sample) {
        List<byte[]> made = sample.get();
        return made.isEmpty() ? List.of() : List.of(new PuzzleInput(NAME, true, () -> made.get(0)));
    }
}
