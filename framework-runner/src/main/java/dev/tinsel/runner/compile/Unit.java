package dev.tinsel.runner.compile;

import java.nio.file.Path;
import java.util.List;

/**
 * A file that is compiled on its own, with all that it may use.
 *
 * @param helpers shared source files; of two that declare a class, the one nearer to the file wins
 * @param classpath the project's folders and jars
 */
public record Unit(SourceFile file, List<SourceFile> helpers, List<Path> classpath) {}
