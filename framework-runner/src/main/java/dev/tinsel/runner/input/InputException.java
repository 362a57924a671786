package dev.tinsel.runner.input;

/** An input cannot be had. */
public final class InputException extends RuntimeException {
    private final boolean missing;

    /** Takes whether there is nothing there, as opposed to something unusable. */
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
