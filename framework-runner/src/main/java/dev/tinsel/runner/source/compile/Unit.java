package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.support.workspace.ClassPath;
import java.util.List;

/**
 * Some files that are compiled together, with those of the helpers that they turn out to need.
 *
 * @param roots the day's own file, and perhaps one that calls it
 * @param helpers of two that declare a class, the one nearer to the first root wins
 */
public record Unit(List<SourceFile> roots, List<SourceFile> helpers, ClassPath classPath) {
    /** Returns the day's own file. */
    public SourceFile file() {
        return roots.get(0);
    }
}
