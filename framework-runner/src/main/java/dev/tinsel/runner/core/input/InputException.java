package dev.tinsel.runner.core.input;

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

    public boolean isMissing() {
        return missing;
    }

    public String text() {
        return String.valueOf(getMessage());
    }
}
