package dev.tinsel.runner.core.input;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * An input that has been found, and is read only when its turn comes.
 *
 * @param name the path as given, {@code -} or {@code sample}
 * @param content reads the bytes as they are now, or throws {@link InputException}
 * @param options those that its head sets, if it is an example file
 * @param headLines how many lines of its file come before the content
 */
public record PuzzleInput(
        String name, boolean isSample, Supplier<byte[]> content, Map<String, String> options, int headLines) {
    /** Makes one that has no head. */
    public PuzzleInput(String name, boolean isSample, Supplier<byte[]> content) {
        this(name, isSample, content, Map.of(), 0);
    }

    /** Makes one that cannot be had, and throws the reason when it is read. */
    public static PuzzleInput failing(String name, RuntimeException reason) {
        return new PuzzleInput(name, false, () -> {
            throw reason;
        });
    }

    public static PuzzleInput ofFile(String name, Path file) {
        return new PuzzleInput(name, false, () -> InputLimit.read(name, file));
    }

    /** Returns its options with those of the command line, which win. */
    public Map<String, String> optionsWith(Map<String, String> given) {
        Map<String, String> all = new HashMap<>(options);
        all.putAll(given);
        return all;
    }
}
