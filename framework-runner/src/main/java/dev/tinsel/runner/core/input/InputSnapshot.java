package dev.tinsel.runner.core.input;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.runner.support.base.Digest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of an input, as they were read once. Whatever is recorded or sent for them goes by their hash. */
public final class InputSnapshot {
    /** Stands for an input that is missing, or could not be read. */
    public static final InputSnapshot NONE =
            new InputSnapshot(new PuzzleInput("", false, () -> new byte[0]), new byte[0]);

    private static final int HASH_DIGITS = 32;

    private final PuzzleInput origin;
    private final byte[] bytes;
    private @Nullable String hash;

    private InputSnapshot(PuzzleInput origin, byte[] bytes) {
        this.origin = origin;
        this.bytes = bytes;
    }

    /**
     * Reads an input now.
     *
     * @throws InputException if it cannot be read
     */
    public static InputSnapshot read(PuzzleInput input) {
        return new InputSnapshot(input, input.content().get());
    }

    public String name() {
        return origin.name();
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Returns the text as plugins see it, whatever its encoding and line ends; nothing if they would refuse it. */
    public String text() {
        try {
            return bytes.length == 0 ? "" : Input.of(bytes).text();
        } catch (BadInputException unusable) {
            return "";
        }
    }

    /** Returns the hash of the text, as the stored files have it, or nothing if there is no text. It is slow on a cold JVM. */
    public synchronized String hash() {
        if (hash == null) {
            String text = text();
            hash = text.isEmpty() ? "" : Digest.of(text).substring(0, HASH_DIGITS);
        }
        return hash;
    }

    /** Tells whether its file still holds these bytes. */
    public boolean isOnDisk() {
        try {
            return Arrays.equals(bytes, origin.content().get());
        } catch (InputException gone) {
            return false;
        }
    }
}
