package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.compile.Unit;
import dev.tinsel.runner.project.Project;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Lists the origins of a run: what lies in the folders of plugins, and the user's project. */
public final class Origins implements Supplier<List<Origin>> {
    private final Workspace workspace;
    private final SourceCache cache;
    private final Project project;
    private final List<Path> folders = new ArrayList<>();

    /** Takes folders besides the usual ones. */
    public Origins(Workspace workspace, SourceCache cache, Project project, List<Path> more) {
        this.workspace = workspace;
        this.cache = cache;
        this.project = project;
        folders.add(workspace.plugins());
        folders.addAll(more);
    }

    @Override
    public List<Origin> get() {
        Map<String, Origin> found = new LinkedHashMap<>();
        Set<Path> seen = new HashSet<>();
        for (Path jar : Install.bundledPlugins().map(PluginFolder::jarsIn).orElse(List.of())) {
            seen.add(realPath(jar));
            String name = String.valueOf(jar.getFileName());
            found.put(name, new JarOrigin(name, jar, true, project));
        }
        for (Path folder : folders) {
            add(folder.normalize(), found, seen);
        }
        if (project.isDeclared()) {
            found.put(project.name(), project);
        }
        return List.copyOf(found.values());
    }

    /** Returns the day of the one source file in {@code plugins/} that has some name. */
    public static Optional<Day> dayOfFile(Workspace workspace, String fileName) {
        List<String> paths = new PluginFolder(workspace.plugins())
                .paths().stream()
                        .filter(path -> ("/" + path).endsWith("/" + fileName))
                        .toList();
        return paths.size() == 1 ? DayNames.inPath(paths.get(0)) : Optional.empty();
    }

    /** Returns a text that changes when a file in a folder of plugins is saved, added or removed. */
    public String pluginsStamp() {
        StringBuilder stamp = new StringBuilder();
        for (Path folder : folders) {
            stamp.append(new PluginFolder(folder).stamp());
        }
        return stamp.toString();
    }

    /** Returns a text that changes when the project is built. */
    public String projectStamp() {
        return project.stamp();
    }

    private void add(Path root, Map<String, Origin> found, Set<Path> seen) {
        PluginFolder folder = new PluginFolder(root);
        List<SourceFile> helpers = new ArrayList<>();
        for (String path : folder.paths()) {
            Path file = folder.resolve(path);
            if (!seen.add(realPath(file))) {
                continue;
            }
            String shownAs = workspace.display(file);
            String name = !found.containsKey(path) ? path : found.containsKey(shownAs) ? "./" + shownAs : shownAs;
            if (PluginFolder.isJar(path)) {
                found.put(name, new JarOrigin(name, file, false, project));
                continue;
            }
            PluginSource java =
                    new PluginSource(new SourceFile(file, shownAs), String.valueOf(root.getFileName()), path);
            if (java.isShared()) {
                helpers.add(java.file());
            }
            if (java.mayBeDay()) {
                found.put(
                        name,
                        new FileOrigin(name, java, new Unit(java.file(), helpers, project.paths()), project, cache));
            }
        }
    }

    static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException brokenLink) {
            return file;
        }
    }
}
