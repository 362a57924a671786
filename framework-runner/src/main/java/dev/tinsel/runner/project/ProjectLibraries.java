package dev.tinsel.runner.project;

import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.workspace.ClassPath;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The project's class path with the libraries of its poms, for which Maven is asked only when they are wanted. */
final class ProjectLibraries {
    private final ClassPath built;
    private final List<Path> poms;
    private final MavenLibraries maven;
    private final Map<Boolean, ClassPath> known = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();

    /** @param built what the settings list besides the poms */
    ProjectLibraries(ClassPath built, List<Path> poms, MavenLibraries maven) {
        this.built = built;
        this.poms = poms;
        this.maven = maven;
    }

    ClassPath classPath(boolean testsToo) {
        ClassPath classPath = known.get(testsToo);
        if (classPath == null) {
            Set<Path> paths = new LinkedHashSet<>(built.paths());
            for (Path pom : poms) {
                Libraries found = maven.of(pom, testsToo);
                paths.addAll(found.jars());
                found.missing().lines().findFirst().ifPresent(line -> missing.add(line.replaceFirst(":$", ".")));
            }
            classPath = new ClassPath(List.copyOf(paths));
            known.put(testsToo, classPath);
        }
        return classPath;
    }

    /** Returns a day's failure, with what Maven did not get in place of the advice to add a library. */
    PluginException explain(PluginException failed) {
        String message = failed.failure().message();
        return missing.isEmpty() || !message.contains(SourceCache.LIBRARY_ADVICE)
                ? failed
                : new PluginException(message.replace(SourceCache.LIBRARY_ADVICE, String.join(" ", missing)));
    }
}
