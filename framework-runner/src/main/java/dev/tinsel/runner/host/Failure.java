package dev.tinsel.runner.host;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a request has no reply.
 *
 * @param message the cause and the remedy
 * @param trace the plugin's own frames
 * @param place where in the input, if anywhere
 */
public record Failure(
        Kind kind,
        String message,
        List<String> trace,
        @Nullable Place place) {
    /** What went wrong. After the last two, the JVM is not to be trusted. */
    public enum Kind {
        BAD_INPUT,
        FAILED,
        TIMEOUT,
        CRASHED
    }

    /** A line and column as saved, with the text around it and the index of that column in the text. */
    public record Place(int line, int column, String excerpt, int caret) {}

    public static Failure of(Kind kind, String message) {
        return new Failure(kind, message, List.of(), null);
    }

    public static Failure outOfMemory(Request<?> request) {
        return of(
                Kind.CRASHED,
                subject(request) + " ran out of memory. If it needs more heap, raise --memory, as in --memory 8g.");
    }

    public static Failure timeout(Request<?> request, long timeoutMillis, List<String> trace) {
        String seconds =
                BigDecimal.valueOf(timeoutMillis, 3).stripTrailingZeros().toPlainString();
        return new Failure(
                Kind.TIMEOUT,
                subject(request) + " timed out after " + seconds + " s. If it needs longer, raise --timeout.",
                trace,
                null);
    }

    /** Returns the start of a sentence that names the activity and the source. */
    public static String subject(Request<?> request) {
        return request.activity() + " in " + request.ref().source().name();
    }
}
