package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.Loadable;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.support.base.Day;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place that may hold days, such as a jar. Nothing is built until it is asked for. {@link #scan} and {@link #build}
 * throw {@link PluginException} for what the user must mend.
 */
public interface Origin {
    /**
     * What can be told without building it.
     *
     * @param days those that the names of its files tell
     * @param title that of its one day, if a glance shows that it holds just that day
     * @param mayBeHelper whether it shows no sign of being a day, so that it may well be shared code
     */
    record Outline(List<Day> days, @Nullable String title, boolean mayBeHelper) {}

    /** One class, ready to be loaded. {@link Plugin} explains the components. */
    record Build(Loadable source, CodeDigest code, @Nullable Path file, String entry, List<String> notes) {
        public Build(Loadable source, CodeDigest code, @Nullable Path file) {
            this(source, code, file, "", List.of());
        }
    }

    /** Returns what the user knows it by, which no other origin shares. */
    String name();

    /** Returns the file that the user keeps it in, if it is just one. */
    Optional<Path> file();

    /** Tells whether it comes with Tinsel. */
    default boolean isBundled() {
        return false;
    }

    /** Returns a text that changes whenever its days may have. */
    String stamp();

    /** Returns a text that changes with whatever else may mend it, if it is broken. */
    String dependenciesStamp();

    Outline outline();

    /** Lists its classes, and compiles it for that if need be. */
    List<Reply.Found> scan(Host host);

    /** Gets ready one of the classes that {@link #scan} has listed. */
    Build build(Host host, String className);
}
