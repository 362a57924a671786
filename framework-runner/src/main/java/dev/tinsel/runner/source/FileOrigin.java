package dev.tinsel.runner.source;

import dev.tinsel.runner.core.catalog.Origin;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.request.Scan;
import dev.tinsel.runner.source.compile.CompiledFile;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.compile.Unit;
import dev.tinsel.runner.source.maven.ProjectLibraries;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A source file, which is compiled on its own with its folder's helpers. */
final class FileOrigin implements Origin {
    private final String name;
    private final PluginSource java;
    private final List<SourceFile> helpers;
    private final List<SourceFile> days;
    private final ProjectLibraries libraries;
    private final SourceCache cache;
    private @Nullable Build build;

    FileOrigin(
            String name,
            PluginSource java,
            List<SourceFile> helpers,
            List<SourceFile> days,
            ProjectLibraries libraries,
            SourceCache cache) {
        this.name = name;
        this.java = java;
        this.helpers = helpers;
        this.days = days;
        this.libraries = libraries;
        this.cache = cache;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Path> file() {
        return Optional.of(java.file().path());
    }

    @Override
    public String stamp() {
        return FileStamps.ofFile(java.file().path());
    }

    @Override
    public String dependenciesStamp() {
        return Install.stamp()
                + libraries.classPath().stamp()
                + FileStamps.of(helpers.stream().map(SourceFile::path).toList());
    }

    @Override
    public Outline outline() {
        return new Outline(
                java.day().stream().toList(),
                java.presumedTitle().orElse(null),
                java.day().isEmpty() && !java.looksLikeSolution());
    }

    @Override
    public List<Reply.Found> scan(Host host) {
        SourceCache.Compiled compiled =
                cache.jarFor(new Unit(List.of(java.file()), helpers, days, libraries.classPath(), libraries::advice));
        PluginJar jar = new PluginJar(
                name, compiled.jar().toString(), libraries.classPath().entries());
        build = new Build(
                new CompiledFile(jar, java.day().orElse(null)),
                compiled.code().and(libraries.code()),
                java.file().path());
        List<Reply.Found> found = host.ask(new Scan(new PuzzleRef(build.source(), "")));
        if (found.isEmpty() && java.day().isPresent()) {
            throw new PluginException(
                    "Its path names a day, but no class in it has a method part1 or implements Puzzle.");
        }
        if (found.isEmpty() && java.lacksDate()) {
            throw new PluginException(
                    "It has a part1, but its path names no year and day. Move it to one like 2022/Day12.java.");
        }
        return found;
    }

    @Override
    public Build build(Host host, String className) {
        return Objects.requireNonNull(build);
    }
}
