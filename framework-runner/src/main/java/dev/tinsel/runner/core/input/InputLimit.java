package dev.tinsel.runner.core.input;

import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads inputs, and never more of one than the limit. */
public final class InputLimit {
    public static final int BYTES = 64 << 20;

    private InputLimit() {}

    public static byte[] read(InputStream stream) throws IOException {
        try {
            byte[] bytes = stream.readNBytes(BYTES + 1);
            if (bytes.length > BYTES) {
                throw tooLarge();
            }
            return bytes;
        } catch (OutOfMemoryError e) {
            throw new InputException("The input does not fit. " + UserError.OUT_OF_MEMORY, false);
        }
    }

    public static InputException tooLarge() {
        return new InputException(
                "The input is larger than the limit of 64 MiB. Check that it is the right file.", false);
    }

    static byte[] read(String name, Path file) {
        try (InputStream stream = Files.newInputStream(file)) {
            if (Files.size(file) > BYTES) {
                throw tooLarge();
            }
            return read(stream);
        } catch (NoSuchFileException e) {
            throw new InputException("There is no file " + name + ". Check the path.", true);
        } catch (IOException e) {
            throw InputException.cannot("read", name, e);
        }
    }
}
