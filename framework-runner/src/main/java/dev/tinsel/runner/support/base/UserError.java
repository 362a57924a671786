package dev.tinsel.runner.support.base;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Something that the user can mend. Its message says how, and is shown without a stack trace. */
public final class UserError extends RuntimeException {
    /** What to say when the runner itself has run out of memory. */
    public static final String OUT_OF_MEMORY =
            "Tinsel ran out of memory on this machine. Check that the input is the right file, or allow more, as in TINSEL_OPTS=-Xmx1g.";

    public UserError(String message) {
        super(message);
    }

    /** Words a failed file operation, such as "read", without Java's class names. */
    public static UserError cannot(String verb, Object file, IOException cause) {
        UserError error = new UserError("Cannot " + verb + " " + file + ": " + reason(cause) + ".");
        error.initCause(cause);
        return error;
    }

    public String text() {
        return String.valueOf(getMessage());
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? "the system refused" : reason;
    }
}
