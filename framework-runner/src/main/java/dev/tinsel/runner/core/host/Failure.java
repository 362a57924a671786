package dev.tinsel.runner.core.host;

import dev.tinsel.runner.support.terminal.Printable;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a request has no reply.
 *
 * @param message the cause and the remedy
 * @param trace the plugin's own frames
 * @param place where in the input, if anywhere
 * @param waitedMillis the time-out that was reached, or 0
 */
public record Failure(
        Kind kind,
        String message,
        List<String> trace,
        @Nullable Place place,
        long waitedMillis) {
    private static final int LONGEST_MESSAGE = 2000;

    /** What went wrong. After the last three, a worker is replaced. */
    public enum Kind {
        BAD_INPUT,
        /** There is none, or a day that opens its own file did not find it. */
        NO_INPUT,
        /** The day's classes are there, but none has a method that can be called as its solution. */
        NO_ENTRY,
        FAILED,
        TIMEOUT,
        CRASHED,

        /** Earlier code has left something in the JVM that cannot be undone, so the plugin was not called. */
        NEEDS_FRESH_JVM
    }

    /** A line and column as saved, with the text around it and the index of that column in the text. */
    public record Place(int line, int column, String excerpt, int caret) {}

    public Failure(Kind kind, String message, List<String> trace, @Nullable Place place) {
        this(kind, message, trace, place, 0);
    }

    public static Failure of(Kind kind, String message) {
        return new Failure(kind, message, List.of(), null);
    }

    public static Failure outOfMemory(String subject) {
        return of(
                Kind.CRASHED,
                subject + " ran out of memory. If it needs more heap, raise --memory, as in --memory 8g.");
    }

    public static Failure timeout(String subject, long timeoutMillis, List<String> trace) {
        String seconds =
                BigDecimal.valueOf(timeoutMillis, 3).stripTrailingZeros().toPlainString();
        return new Failure(
                Kind.TIMEOUT,
                subject + " timed out after " + seconds + " s. If it needs longer, raise --timeout.",
                trace,
                null,
                timeoutMillis);
    }

    /** Returns this failure for an input that has some lines before it in its file. */
    public Failure movedDown(int lines) {
        return place == null
                ? this
                : new Failure(
                        kind, message, trace, new Place(place.line + lines, place.column, place.excerpt, place.caret));
    }

    /** Words it as a compiler would: the file, line and column, the message, and the line with a caret. */
    public String describe(String file) {
        if (place == null) {
            return "error: " + Printable.line(file) + ": " + message + indented(trace);
        }
        String before = Printable.line(place.excerpt().substring(0, place.caret()));
        return "error: " + Printable.line(file) + ":" + place.line() + ":" + place.column() + ": " + message
                + "\n    " + Printable.line(place.excerpt())
                + "\n    " + " ".repeat(before.codePointCount(0, before.length())) + "^";
    }

    /** Returns stack frames as indented lines. A single frame is left out, since the message has it. */
    public static String indented(List<String> frames) {
        return frames.size() < 2 ? "" : "\n    " + String.join("\n    ", frames);
    }

    /** Cuts a text of a plugin's to a length that can be shown. */
    public static String shorten(String text) {
        return text.length() <= LONGEST_MESSAGE ? text : text.substring(0, LONGEST_MESSAGE) + "...";
    }
}
