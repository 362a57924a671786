package dev.tinsel.runner.compile;

import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;

/**
 * Some files of the user's project, which are compiled with those of the others that they turn out to need.
 *
 * @param sources all of the project's source files; of two that declare a class, the one nearer to the first root wins
 */
public record ProjectUnit(Workspace workspace, List<Path> roots, List<Path> sources, List<Path> classpath) {
    SourceFile fileOf(Path path) {
        return new SourceFile(path, workspace.display(path));
    }

    Unit asUnit() {
        return new Unit(fileOf(roots.get(0)), sources.stream().map(this::fileOf).toList(), classpath);
    }
}
