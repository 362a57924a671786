package dev.tinsel.runner.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.workspace.TextFiles;
import java.util.Arrays;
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
            byte[] start = Arrays.copyOf(bytes, Math.min(bytes.length, LONGEST_HEAD));
            if (!TextFiles.decode(start).text().contains(ExampleFile.RULE)) {
                return saved;
            }
            ExampleFile file = ExampleFile.parse(saved.name(), bytes);
            return file.answers().isEmpty() ? saved : below(file, saved);
        } catch (InputException noExample) {
            return saved;
        }
    }

    /** @param saved a file that is known to be an example */
    static PuzzleInput takeOff(PuzzleInput saved) {
        try {
            return below(ExampleFile.parse(saved.name(), saved.content().get()), saved);
        } catch (InputException e) {
            return PuzzleInput.failing(saved.name(), e);
        }
    }

    /** Its text is read again whenever it is asked for, so that a later change to the file shows. */
    private static PuzzleInput below(ExampleFile head, PuzzleInput saved) {
        Supplier<byte[]> text = () ->
                ExampleFile.parse(saved.name(), saved.content().get()).text().getBytes(UTF_8);
        return new PuzzleInput(saved.name(), false, text, head.options(), head.headLines());
    }
}
