package dev.tinsel.runner.host;

import dev.tinsel.runner.base.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one class loader loads.
 *
 * @param name what the user knows it by; no two sources of a run share one
 * @param jar the plugin's jar, or null for the user's project
 * @param day what the path of the jar's source file names, which is the day of its plain classes
 * @param classpath the project's folders and jars
 * @param solutions patterns for the names of plain classes to adopt
 */
public record Source(
        String name, @Nullable String jar, @Nullable Day day, List<String> classpath, List<String> solutions) {
    /** The entry of a jar that lists its puzzles. */
    public static final String SERVICES = "META-INF/services/dev.tinsel.api.Puzzle";
    /** The entry of a compiled source file's jar that lists its plain classes, in the same way. */
    public static final String PLAIN_CLASSES = "META-INF/tinsel/plain";
    /** The attribute of a jar's manifest that says which API it was built for. */
    public static final String API_VERSION = "Tinsel-Api-Version";

    /** Names a source whose classes are loaded already. */
    public static Source named(String name) {
        return new Source(name, null, null, List.of(), List.of());
    }
}
