package dev.tinsel.runner.plugin;

/** A plugin cannot be loaded or breaks the API's contract. The message says why, and how to mend it. */
public final class PluginException extends RuntimeException {
    public PluginException(String message) {
        super(message);
    }

    public String text() {
        return String.valueOf(getMessage());
    }
}
