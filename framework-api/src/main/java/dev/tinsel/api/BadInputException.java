package dev.tinsel.api;

/**
 * The input is at fault, not the plugin: the runner shows the message and the place, without a stack trace. Make one
 * with {@code error} on an {@link Input}, a {@link Span} or a {@link Grid}, and say what is wrong and what to do.
 */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final int column;
    private final String lineText;

    BadInputException(String message) {
        this(message, 0, 0, "");
    }

    BadInputException(String message, int line, int column, String lineText) {
        super(message);
        this.line = line;
        this.column = column;
        this.lineText = lineText;
    }

    /** Returns an error at the same place whose message goes on with some more text. */
    BadInputException adding(String more) {
        return new BadInputException(getMessage() + more, line, column, lineText);
    }

    /** Returns the line in the file as saved, from 1; or 0 if the fault has no place. */
    public int line() {
        return line;
    }

    /** Returns the column in characters, from 1; or 0 if the fault has no place. */
    public int column() {
        return column;
    }

    /** Returns the text of the line; empty if the fault has no place. */
    public String lineText() {
        return lineText;
    }
}
