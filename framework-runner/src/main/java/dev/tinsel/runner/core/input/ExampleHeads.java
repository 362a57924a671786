package dev.tinsel.runner.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.workspace.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Takes the head off an example file that was given as an input. Its options then hold, and its answers are left aside. */
public final class ExampleHeads {
    /** A head ends within this many bytes. */
    private static final int LONGEST_HEAD = 4096;

    private ExampleHeads() {}

    /** An input may have a line of dashes of its own, so what is above one counts as a head only if it names a part. */
    public static PuzzleInput takeOffAny(PuzzleInput saved) {
        try {
            byte[] bytes = saved.content().get();
            boolean hasHead =
                    new String(bytes, 0, Math.min(bytes.length, LONGEST_HEAD), UTF_8).contains(ExampleFile.RULE)
                            && !parse(bytes).answers().isEmpty();
            return hasHead ? takeOff(saved.name(), () -> parse(saved.content().get())) : saved;
        } catch (InputException noExample) {
            return saved;
        }
    }

    /** @param example reads a file that is known to be an example */
    static PuzzleInput takeOff(String name, Supplier<ExampleFile> example) {
        try {
            ExampleFile file = example.get();
            return new PuzzleInput(
                    name, false, () -> example.get().text().getBytes(UTF_8), file.options(), file.headLines());
        } catch (InputException e) {
            return PuzzleInput.failing(name, e);
        }
    }

    private static ExampleFile parse(byte[] bytes) {
        List<TextFiles.Line> lines = new ArrayList<>();
        new String(bytes, UTF_8).lines().forEach(text -> lines.add(new TextFiles.Line(lines.size() + 1, text, false)));
        return ExampleFile.parse(lines);
    }
}
