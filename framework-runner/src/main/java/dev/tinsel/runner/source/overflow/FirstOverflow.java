package dev.tinsel.runner.source.overflow;

import dev.tinsel.runner.core.host.HotLine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first overflow that checked code has met, with its place. */
final class FirstOverflow {
    private static @Nullable String text;

    private FirstOverflow() {}

    static void reset() {
        text = null;
    }

    static Optional<String> get() {
        return Optional.ofNullable(text);
    }

    /** Is asked before an operation is worded, since a day may overflow a billion times. */
    static boolean isUnseen() {
        return text == null;
    }

    static void note(String type, String operation) {
        String place = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.filter(frame -> isUsers(frame.getDeclaringClass()))
                        .findFirst())
                .map(frame -> " at " + HotLine.placeOf(frame.toStackTraceElement()))
                .orElse("");
        text = type + " overflow" + place + ": " + operation;
    }

    /** The JDK's streams lie between a collector and the line that uses it. */
    private static boolean isUsers(Class<?> type) {
        return type.getClassLoader() != null
                && !List.of(FirstOverflow.class, CheckedArithmetic.class, CheckedSums.class)
                        .contains(type.getNestHost());
    }
}
