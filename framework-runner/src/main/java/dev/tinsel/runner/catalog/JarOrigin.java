package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.project.Project;
import dev.tinsel.runner.workspace.FileStamps;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A plugin jar, which also sees the project's class path. */
record JarOrigin(String name, Path jar, boolean isBundled, Project project) implements Origin {
    @Override
    public String stamp() {
        return FileStamps.of(List.of(jar));
    }

    @Override
    public String surroundings() {
        return project.surroundings() + project.stamp();
    }

    @Override
    public ClassSource source() {
        return new ClassSource(name, jar.toString(), null, isBundled ? List.of() : project.entries());
    }

    @Override
    public Optional<Path> file() {
        return isBundled ? Optional.empty() : Optional.of(jar);
    }

    @Override
    public Optional<Day> day() {
        return DayNames.inPath(String.valueOf(jar.getFileName()));
    }
}
