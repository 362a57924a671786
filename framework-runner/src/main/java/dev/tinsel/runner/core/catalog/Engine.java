package dev.tinsel.runner.core.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Finds one kind of days, such as jars or source files. The Dagger graph lists the engines, and each round makes its own. */
public interface Engine {
    /** Returns the places that may hold days, and builds none of them. */
    List<Origin> origins();

    /** Returns a text that changes when a file that the user writes for it is saved, added or removed. */
    String sourceStamp();

    /** Returns the jars and folders of its days that some other build writes. */
    default List<Path> builtPaths() {
        return List.of();
    }

    /** Returns the years that its settings spell out as the user's. */
    default Set<Integer> declaredYears() {
        return Set.of();
    }
}
