package dev.tinsel.runner.host;

import dev.tinsel.runner.base.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one class loader loads.
 *
 * @param name what the user knows it by; no two sources of a run share one
 * @param jar the plugin's jar, or null for the user's project
 * @param day the day of its plain classes
 * @param classpath the project's folders and jars
 * @param recipe how to run it, if it is one adopted day of the project
 * @param probes what is observed in its own classes
 */
public record ClassSource(
        String name,
        @Nullable String jar,
        @Nullable Day day,
        List<String> classpath,
        @Nullable Recipe recipe,
        List<Probe> probes) {
    /** The entry of a jar that lists its puzzles. */
    public static final String SERVICES = "META-INF/services/dev.tinsel.api.Puzzle";

    /** The entry of a compiled source file's jar that lists its plain classes, in the same way. */
    public static final String PLAIN_CLASSES = "META-INF/tinsel/plain";

    /** The attribute of a jar's manifest that says which API it was built for. */
    public static final String API_VERSION = "Tinsel-Api-Version";

    /** Makes one whose classes are left as they are. */
    public ClassSource(
            String name, @Nullable String jar, @Nullable Day day, List<String> classpath, @Nullable Recipe recipe) {
        this(name, jar, day, classpath, recipe, List.of());
    }

    /** Makes one that lists its own puzzles. */
    public ClassSource(String name, @Nullable String jar, @Nullable Day day, List<String> classpath) {
        this(name, jar, day, classpath, null);
    }

    /** Names a source whose classes are loaded already. */
    public static ClassSource named(String name) {
        return new ClassSource(name, null, null, List.of());
    }

    public ClassSource with(List<Probe> wanted) {
        return new ClassSource(name, jar, day, classpath, recipe, wanted);
    }

    /** Tells whether it is a day that takes no input. */
    public boolean hasBuiltInInput() {
        return recipe != null && recipe.inputFile().isEmpty();
    }
}
