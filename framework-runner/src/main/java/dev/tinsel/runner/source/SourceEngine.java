package dev.tinsel.runner.source;

import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.catalog.Origin;
import dev.tinsel.runner.core.catalog.PluginFolders;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.maven.ProjectLibraries;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;

/** Finds the source files that may be days: those in the folders of plugins, and those that are marked as such elsewhere. */
public final class SourceEngine implements Engine {
    private final Workspace workspace;
    private final PluginFolders folders;
    private final SourceFolders sources;
    private final NewDays newDays;
    private final ProjectLibraries libraries;
    private final Provider<SourceCache> cache;

    @Inject
    SourceEngine(
            Workspace workspace,
            PluginFolders folders,
            SourceFolders sources,
            NewDays newDays,
            ProjectLibraries libraries,
            Provider<SourceCache> cache) {
        this.workspace = workspace;
        this.folders = folders;
        this.sources = sources;
        this.newDays = newDays;
        this.libraries = libraries;
        this.cache = cache;
    }

    /** Returns the day of the one source file in {@code plugins/} that has some name. */
    public static Optional<Day> dayOfFile(Workspace workspace, String fileName) {
        List<Path> files = FileTree.files(workspace.plugins()).stream()
                .filter(file -> file.endsWith(fileName))
                .toList();
        return files.size() == 1
                ? DayNames.inPath(FileTree.pathFrom(workspace.plugins(), files.get(0)))
                : Optional.empty();
    }

    @Override
    public List<Origin> origins() {
        List<Origin> origins = new ArrayList<>();
        Map<Path, Day> marked = newDays.marked();
        List<SourceFile> days = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        // The days of a folder share one list, which is complete before any of them is compiled.
        Map<Path, List<SourceFile>> helpersByFolder = new HashMap<>();
        for (PluginFolders.Entry entry : folders.list(SourceEngine::isSource, List.of())) {
            seen.add(PluginFolders.realPath(entry.file()));
            PluginSource java = sourceOf(entry, marked.get(entry.file()));
            List<SourceFile> helpers = helpersByFolder.computeIfAbsent(entry.folder(), folder -> new ArrayList<>());
            if (java.isHelper()) {
                helpers.add(java.file());
            } else {
                days.add(java.file());
            }
            if (java.mayBeDay()) {
                origins.add(new FileOrigin(entry.name(), java, helpers, days, libraries, cache.get()));
            }
        }
        for (Map.Entry<Path, Day> day : marked.entrySet()) {
            if (seen.add(PluginFolders.realPath(day.getKey()))) {
                SourceFile file = SourceFile.in(workspace, day.getKey());
                origins.add(new FileOrigin(
                        file.shownAs(),
                        new PluginSource(file, day.getValue()),
                        sources.files(),
                        List.of(),
                        libraries,
                        cache.get()));
            }
        }
        return origins;
    }

    @Override
    public String sourceStamp() {
        return folders.stamp(SourceEngine::isSource)
                + FileStamps.of(sources.paths(), SourceFile::isSource)
                + FileStamps.of(newDays.files())
                + libraries.pomsStamp();
    }

    @Override
    public List<Path> builtPaths() {
        return libraries.built().paths();
    }

    private PluginSource sourceOf(PluginFolders.Entry entry, @Nullable Day marked) {
        SourceFile file = SourceFile.in(workspace, entry.file());
        return marked != null
                ? new PluginSource(file, marked)
                : new PluginSource(
                        file,
                        String.valueOf(entry.folder().getFileName()),
                        FileTree.pathFrom(entry.folder(), entry.file()));
    }

    private static boolean isSource(Path folder, Path file) {
        return SourceFile.isSource(file);
    }
}
