package dev.tinsel.runner.core.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Code that a host can load, such as a jar. To reach a worker it must be a record that {@link Codec} can write. */
public interface Loadable {
    /** Returns what the user knows it by, which no other of a run shares. */
    String name();

    /**
     * Makes new class loaders for it, in the JVM that runs plugins.
     *
     * @param scratch a folder that lasts as long as the host
     */
    LoadedSource load(Path scratch, List<Probe> probes);

    /** Returns what a message about one of its parts calls it. */
    default String nameFor(int part) {
        return name();
    }

    /** Returns the class of the Java agent that its JVM should have, if any. */
    default Optional<String> agent() {
        return Optional.empty();
    }
}
