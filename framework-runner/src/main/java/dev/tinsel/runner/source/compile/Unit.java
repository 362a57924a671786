package dev.tinsel.runner.source.compile;

import dev.tinsel.runner.support.workspace.ClassPath;
import java.util.List;
import java.util.function.Supplier;

/**
 * Some files that are compiled together, with those of the helpers that they turn out to need.
 *
 * @param roots the day's own file, and perhaps one that calls it
 * @param helpers of two that declare a class, the one nearer to the first root wins
 * @param days the files of all days beside it, which it cannot see. They serve only to explain an error.
 * @param libraryAdvice says what to do about a package that is nowhere
 */
public record Unit(
        List<SourceFile> roots,
        List<SourceFile> helpers,
        List<SourceFile> days,
        ClassPath classPath,
        Supplier<String> libraryAdvice) {
    /** Returns the day's own file. */
    public SourceFile file() {
        return roots.get(0);
    }
}
