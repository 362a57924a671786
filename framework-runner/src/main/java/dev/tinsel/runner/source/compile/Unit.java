package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.support.workspace.ClassPath;
import java.util.List;

/**
 * Some files that are compiled together, with those of the helpers that they turn out to need.
 *
 * @param roots the day's own file, and perhaps one that calls it
 * @param helpers of two that declare a class, the one nearer to the first root wins
 * @param days the files of all days beside it, which it cannot see. They serve only to explain an error.
 */
public record Unit(List<SourceFile> roots, List<SourceFile> helpers, List<SourceFile> days, ClassPath classPath) {
    /** Makes one from which no file is hidden. */
    public Unit(List<SourceFile> roots, List<SourceFile> helpers, ClassPath classPath) {
        this(roots, helpers, List.of(), classPath);
    }

    /** Returns the day's own file. */
    public SourceFile file() {
        return roots.get(0);
    }
}
