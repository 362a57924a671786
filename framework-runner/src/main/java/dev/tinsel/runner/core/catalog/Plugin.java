package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One solution of one day.
 *
 * @param code identifies the code that {@code ref} leads to
 * @param source tells it from other solutions of the day: its file's name, and its class if the file has several
 * @param file where the user keeps it, if in one file
 * @param bundled whether it comes with Tinsel
 * @param entry how it is called, if there is more than one way; or empty
 * @param notes what {@code list} says of it
 */
public record Plugin(
        PuzzleRef ref,
        CodeDigest code,
        Day day,
        String title,
        String source,
        @Nullable Path file,
        boolean bundled,
        String entry,
        List<String> notes) {
    /** Tells whether what a user typed means an origin, with or without its folder and extension. */
    static boolean isCalled(String origin, String typed) {
        String name = origin.toLowerCase(Locale.ROOT);
        String stem = name.endsWith(".jar") || name.endsWith(".java") ? name.substring(0, name.lastIndexOf('.')) : name;
        String wanted = typed.toLowerCase(Locale.ROOT).replace('\\', '/');
        boolean dated = !name.startsWith("./") && DayNames.inPath(name).isPresent();
        return wanted.equals(name)
                || wanted.equals(stem)
                || (dated && (name.endsWith("/" + wanted) || stem.endsWith("/" + wanted)));
    }

    public String label() {
        return day + " " + title;
    }
}
