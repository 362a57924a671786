package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.compile.CodeDigest;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.workspace.ClassPath;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A plugin jar. Unless it comes with Tinsel, it also sees the project's class path. */
record JarOrigin(String name, Path jar, boolean isBundled, ClassPath classPath) implements Origin {
    @Override
    public String stamp() {
        return FileStamps.ofFile(jar);
    }

    @Override
    public String dependenciesStamp() {
        return Install.stamp() + classPath.stamp();
    }

    @Override
    public Build build() {
        return new Build(
                new ClassSource(name, jar.toString(), null, classPath.entries()),
                CodeDigest.ofClasses(List.of(new ClassPath(List.of(jar)), classPath)));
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
