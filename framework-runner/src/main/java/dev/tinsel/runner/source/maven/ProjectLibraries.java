package dev.tinsel.runner.source.maven;

import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.SharedLibraries;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Provider;

/** The {@code classpath} setting. Maven is asked for the libraries of its poms only when they are wanted. */
@PerRound
public final class ProjectLibraries implements SharedLibraries {
    private final ClassPath built;
    private final List<Path> poms = new ArrayList<>();
    private final String pomsStamp;
    private final Provider<MavenLibraries> maven;
    private final Map<Boolean, ClassPath> known = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();

    @Inject
    ProjectLibraries(Workspace workspace, Settings settings, Invocation invocation, Provider<MavenLibraries> maven) {
        this.maven = maven;
        List<String> entries = invocation.classPath().isEmpty() ? settings.paths("classpath") : invocation.classPath();
        List<Path> others = new ArrayList<>();
        for (Path entry : ClassPath.parse(workspace, entries).paths()) {
            (entry.endsWith("pom.xml") ? poms : others).add(entry);
        }
        built = new ClassPath(others);
        pomsStamp = pomsStamp();
    }

    /** Returns what the setting lists besides the poms. */
    public ClassPath built() {
        return built;
    }

    /** Returns a text that changes when a pom is saved. */
    public String pomsStamp() {
        return FileStamps.of(poms);
    }

    @Override
    public ClassPath classPath() {
        return classPath(false);
    }

    @Override
    public CodeDigest code() {
        return code(false);
    }

    public CodeDigest code(boolean testsToo) {
        return CodeDigest.of(classPath(testsToo)).and(() -> pomsStamp().equals(pomsStamp));
    }

    public ClassPath classPath(boolean testsToo) {
        ClassPath classPath = known.get(testsToo);
        if (classPath == null) {
            Set<Path> paths = new LinkedHashSet<>(built.paths());
            for (Path pom : poms) {
                PomLibraries found = maven.get().of(pom, testsToo);
                paths.addAll(found.jars());
                found.missing().lines().findFirst().ifPresent(line -> missing.add(line.replaceFirst(":$", ".")));
            }
            classPath = new ClassPath(List.copyOf(paths));
            known.put(testsToo, classPath);
        }
        return classPath;
    }

    /** Returns a day's failure, with what Maven did not get in place of the advice to add a library. */
    public PluginException explain(PluginException failed) {
        String message = failed.failure().message();
        return missing.isEmpty() || !message.contains(SourceCache.LIBRARY_ADVICE)
                ? failed
                : new PluginException(message.replace(SourceCache.LIBRARY_ADVICE, String.join(" ", missing)));
    }
}
