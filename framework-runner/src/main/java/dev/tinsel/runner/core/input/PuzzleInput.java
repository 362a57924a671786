package dev.tinsel.runner.core.input;

import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * An input that has been found, and is read only when its turn comes.
 *
 * @param name the path as given, {@code -} or {@code sample}
 * @param content reads the bytes as they are now, or throws {@link InputException}
 */
public record PuzzleInput(String name, boolean isSample, Supplier<byte[]> content) {
    /** Makes one that cannot be had, and throws the reason when it is read. */
    public static PuzzleInput failing(String name, RuntimeException reason) {
        return new PuzzleInput(name, false, () -> {
            throw reason;
        });
    }

    public static PuzzleInput ofFile(String name, Path file) {
        return new PuzzleInput(name, false, () -> InputLimit.read(name, file));
    }
}
