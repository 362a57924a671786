package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.request.Scan;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plugin jar. */
final class JarOrigin implements Origin {
    private final String name;
    private final Path jar;
    private final boolean isBundled;
    private final @Nullable SharedLibraries libraries;
    private @Nullable Build build;

    JarOrigin(String name, Path jar, boolean isBundled, @Nullable SharedLibraries libraries) {
        this.name = name;
        this.jar = jar;
        this.isBundled = isBundled;
        this.libraries = libraries;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Path> file() {
        return isBundled ? Optional.empty() : Optional.of(jar);
    }

    @Override
    public boolean isBundled() {
        return isBundled;
    }

    @Override
    public String stamp() {
        return FileStamps.ofFile(jar);
    }

    @Override
    public String dependenciesStamp() {
        return Install.stamp() + (libraries == null ? "" : libraries.classPath().stamp());
    }

    @Override
    public Outline outline() {
        return new Outline(
                DayNames.inPath(String.valueOf(jar.getFileName())).stream().toList(), null, false);
    }

    /** The digest is taken first, so that a jar which is replaced meanwhile counts as changed. */
    @Override
    public List<Reply.Found> scan(Host host) {
        CodeDigest code = CodeDigest.of(new ClassPath(List.of(jar)));
        List<String> classPath =
                libraries == null ? List.of() : libraries.classPath().entries();
        build = new Build(
                new PluginJar(name, jar.toString(), classPath),
                libraries == null ? code : code.and(libraries.code()),
                file().orElse(null));
        return host.ask(new Scan(new PuzzleRef(build.source(), "")));
    }

    @Override
    public Build build(Host host, String className) {
        return Objects.requireNonNull(build);
    }
}
