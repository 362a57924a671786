package dev.tinsel.runner.source.maven;

import dev.tinsel.runner.core.catalog.CodeDigest;
import dev.tinsel.runner.core.catalog.SharedLibraries;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Provider;

/** The {@code classpath} setting. Maven is asked for the libraries of its poms only when they are wanted. */
@PerRound
public final class ProjectLibraries implements SharedLibraries {
    private final Workspace workspace;
    private final List<String> entries;

    /** Where the paths of the entries start. */
    private final Workspace base;

    private final ClassPath built;
    private final List<Path> poms = new ArrayList<>();
    private final String pomsStamp;
    private final Provider<MavenLibraries> maven;
    private final Map<Boolean, ClassPath> known = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();

    @Inject
    ProjectLibraries(Workspace workspace, Settings settings, Invocation invocation, Provider<MavenLibraries> maven) {
        this.maven = maven;
        this.workspace = workspace;
        boolean typed = !invocation.classPath().isEmpty();
        entries = typed ? invocation.classPath() : settings.paths("classpath");
        base = typed ? new Workspace(workspace.here()) : workspace;
        List<Path> others = new ArrayList<>();
        for (Path entry : ClassPath.parse(base, entries).paths()) {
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

    /** Says what to do about a library that a day lacks, with the cause where that is known. */
    public String advice() {
        if (!missing.isEmpty()) {
            return String.join(" ", missing);
        }
        List<String> absent = entries.stream().filter(this::isAbsent).toList();
        if (!absent.isEmpty()) {
            return "The class path has " + String.join(" and ", absent)
                    + ", where there is nothing yet. Run your project's build first.";
        }
        if (!poms.isEmpty()) {
            return "A library goes into " + workspace.display(poms.get(0)) + ".";
        }
        return Stream.of("build.gradle", "build.gradle.kts", "pom.xml")
                        .anyMatch(build -> Files.exists(workspace.resolve(build)))
                ? "If your build has that library, run the build again, and have the classpath setting list its jar, or your pom.xml."
                : "A library goes into the pom.xml that tinsel init writes, or its jar into the classpath setting.";
    }

    private boolean isAbsent(String entry) {
        return ClassPath.parse(base, List.of(entry)).paths().stream().noneMatch(Files::exists);
    }
}
