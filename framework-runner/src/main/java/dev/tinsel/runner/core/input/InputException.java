package dev.tinsel.runner.core.input;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.support.base.UserError;
import java.io.IOException;

/** An input is missing, or cannot be read. */
public final class InputException extends RuntimeException {
    private final boolean missing;

    /**
     * Makes one whose message has the remedy.
     *
     * @param missing whether there is no input at all, as opposed to one that cannot be used
     */
    public InputException(String message, boolean missing) {
        super(message);
        this.missing = missing;
    }

    /** Words a failed file operation, as {@link UserError#cannot} does. */
    static InputException cannot(String verb, String name, IOException cause) {
        return new InputException(UserError.cannot(verb, name, cause).text(), false);
    }

    public boolean isMissing() {
        return missing;
    }

    /** Returns it as the failure of each part that was to have the input. */
    public Failure failure() {
        return Failure.of(missing ? Failure.Kind.NO_INPUT : Failure.Kind.BAD_INPUT, text());
    }

    public String text() {
        return String.valueOf(getMessage());
    }
}
