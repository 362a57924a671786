package dev.tinsel.runner.core.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.support.base.Digest;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The bytes of an input, as they were read once. Whatever is recorded or sent for them goes by their hash. */
public final class InputSnapshot {
    /** Stands for an input that is missing, or could not be read. */
    public static final InputSnapshot NONE =
            new InputSnapshot(new PuzzleInput("", false, () -> new byte[0]), new byte[0], List.of());

    private static final int HASH_DIGITS = 32;

    private final PuzzleInput origin;
    private final byte[] bytes;

    /** The files that the day took for its input, if the bytes only stood in for one. */
    private final List<Event.FileRead> found;

    private @Nullable String hash;

    private InputSnapshot(PuzzleInput origin, byte[] bytes, List<Event.FileRead> found) {
        this.found = found;
        this.origin = origin;
        this.bytes = bytes;
    }

    /**
     * Reads an input now.
     *
     * @throws InputException if it cannot be read
     */
    public static InputSnapshot read(PuzzleInput input) {
        return new InputSnapshot(input, input.content().get(), List.of());
    }

    /** Returns one that goes by the files which a day has opened, since this only stood in for its input. */
    public InputSnapshot replacedBy(List<Event.FileRead> files) {
        return new InputSnapshot(origin, bytes, files);
    }

    /** Returns what the day was given, if this goes by files that it found instead. */
    public Optional<InputSnapshot> standIn() {
        return found.isEmpty() ? Optional.empty() : Optional.of(new InputSnapshot(origin, bytes, List.of()));
    }

    public String name() {
        return origin.name();
    }

    public byte[] bytes() {
        return bytes;
    }

    /** Returns the text as plugins see it, whatever its encoding and line ends; nothing if they would refuse it. */
    public String text() {
        if (found.isEmpty()) {
            return textOf(bytes).orElse("");
        }
        // A day may read anything by itself, so here a file that is no text counts by its bytes.
        return found.stream()
                .map(file -> textOf(file.content()).orElseGet(() -> "bytes " + new String(file.content(), ISO_8859_1)))
                .collect(Collectors.joining("\0"));
    }

    /** Returns the hash of the text, as the stored files have it, or nothing if there is no text. It is slow on a cold JVM. */
    public synchronized String hash() {
        if (hash == null) {
            String text = text();
            hash = text.isEmpty() ? "" : Digest.of(text).substring(0, HASH_DIGITS);
        }
        return hash;
    }

    /** Tells whether its files still hold these bytes. */
    public boolean isOnDisk() {
        try {
            for (Event.FileRead file : found) {
                if (file.path() != null
                        && !Arrays.equals(file.content(), InputLimit.read(file.path(), Path.of(file.path())))) {
                    return false;
                }
            }
            return Arrays.equals(bytes, origin.content().get());
        } catch (InputException gone) {
            return false;
        }
    }

    private static Optional<String> textOf(byte[] saved) {
        try {
            return saved.length == 0
                    ? Optional.empty()
                    : Optional.of(Input.of(saved).text());
        } catch (BadInputException unusable) {
            return Optional.empty();
        }
    }
}
