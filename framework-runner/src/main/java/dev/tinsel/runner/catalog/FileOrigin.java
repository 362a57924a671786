package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.compile.CodeDigest;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.compile.Unit;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A source file, which is compiled on its own with its folder's helpers. */
record FileOrigin(String name, PluginSource java, Unit unit, SourceCache cache) implements Origin {
    @Override
    public String stamp() {
        return FileStamps.ofFile(unit.file().path());
    }

    @Override
    public String dependenciesStamp() {
        return Install.stamp()
                + unit.classPath().stamp()
                + FileStamps.of(unit.helpers().stream().map(SourceFile::path).toList());
    }

    @Override
    public Build build() {
        SourceCache.Compiled compiled = cache.jarFor(unit);
        return new Build(
                new ClassSource(
                        name,
                        compiled.jar().toString(),
                        day().orElse(null),
                        unit.classPath().entries()),
                compiled.code().and(CodeDigest.ofClasses(List.of(unit.classPath()))));
    }

    @Override
    public Optional<Path> file() {
        return Optional.of(unit.file().path());
    }

    @Override
    public Optional<Day> day() {
        return java.day();
    }

    @Override
    public Optional<Reply.Info> presumed() {
        return java.presumed();
    }

    @Override
    public boolean mayBeHelper() {
        return day().isEmpty() && !java.looksLikeSolution();
    }

    @Override
    public Optional<String> whyEmpty() {
        if (day().isPresent()) {
            return Optional.of("Its path names a day, but no class in it has a method part1 or implements Puzzle.");
        }
        return java.lacksDate()
                ? Optional.of(
                        "It has a part1, but its path names no year and day. Move it to one like 2022/Day12.java.")
                : Optional.empty();
    }
}
