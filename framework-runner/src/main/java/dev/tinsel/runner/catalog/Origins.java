package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.compile.Unit;
import dev.tinsel.runner.workspace.ClassPath;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.FileTree;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the origins of a run: what lies in the folders of plugins, and the user's project. */
public final class Origins {
    private final Workspace workspace;
    private final SourceCache cache;
    private final ProjectOrigin project;
    private final List<Path> folders = new ArrayList<>();

    /**
     * Makes one for a workspace.
     *
     * @param more folders of plugins besides the workspace's own
     */
    public Origins(Workspace workspace, SourceCache cache, ProjectOrigin project, List<Path> more) {
        this.workspace = workspace;
        this.cache = cache;
        this.project = project;
        folders.add(workspace.plugins());
        folders.addAll(more);
    }

    List<Origin> find() {
        Map<String, Origin> found = new LinkedHashMap<>();
        Set<Path> seen = new HashSet<>();
        for (Path jar : Install.bundledPlugins().map(Origins::pluginsIn).orElse(List.of())) {
            if (ClassPath.isJar(jar) && seen.add(realPath(jar))) {
                String name = String.valueOf(jar.getFileName());
                found.put(name, new JarOrigin(name, jar, true, new ClassPath(List.of())));
            }
        }
        Map<Path, Day> marked = project.markedDays();
        for (Path folder : folders) {
            add(folder.normalize(), marked, found, seen);
        }
        marked.forEach((file, day) -> {
            if (seen.add(realPath(file))) {
                SourceFile source = SourceFile.in(workspace, file);
                found.put(
                        source.shownAs(),
                        originOf(source.shownAs(), new PluginSource(source, day), project.sourceFiles()));
            }
        });
        if (project.isDeclared()) {
            found.put(project.name(), project);
        }
        return List.copyOf(found.values());
    }

    /** Returns the day of the one source file in {@code plugins/} that has some name. */
    public static Optional<Day> dayOfFile(Workspace workspace, String fileName) {
        List<Path> files = pluginsIn(workspace.plugins()).stream()
                .filter(file -> file.endsWith(fileName))
                .toList();
        return files.size() == 1
                ? DayNames.inPath(FileTree.pathFrom(workspace.plugins(), files.get(0)))
                : Optional.empty();
    }

    /** Returns a text that changes when a plugin or a source file of the project is saved, added or removed. */
    public String sourceStamp() {
        StringBuilder stamp = new StringBuilder(project.sourceStamp());
        for (Path folder : folders) {
            stamp.append(FileStamps.of(List.of(folder), file -> isPlugin(folder, file)));
        }
        return stamp.toString();
    }

    /** Returns the jars and folders that the project's build writes. */
    public List<Path> builtPaths() {
        return project.builtPaths();
    }

    private void add(Path folder, Map<Path, Day> marked, Map<String, Origin> found, Set<Path> seen) {
        // The units share this list, which is complete before any of them is compiled.
        List<SourceFile> helpers = new ArrayList<>();
        for (Path file : pluginsIn(folder)) {
            if (!seen.add(realPath(file))) {
                continue;
            }
            String path = FileTree.pathFrom(folder, file);
            String shownAs = workspace.display(file);
            String name = !found.containsKey(path) ? path : found.containsKey(shownAs) ? "./" + shownAs : shownAs;
            if (ClassPath.isJar(file)) {
                found.put(name, new JarOrigin(name, file, false, project.classPath()));
                continue;
            }
            SourceFile source = new SourceFile(file, shownAs);
            Day day = marked.get(file);
            PluginSource java = day != null
                    ? new PluginSource(source, day)
                    : new PluginSource(source, String.valueOf(folder.getFileName()), path);
            if (java.isHelper()) {
                helpers.add(java.file());
            }
            if (java.mayBeDay()) {
                found.put(name, originOf(name, java, helpers));
            }
        }
    }

    private Origin originOf(String name, PluginSource java, List<SourceFile> helpers) {
        return new FileOrigin(name, java, new Unit(List.of(java.file()), helpers, project.classPath()), cache);
    }

    private static List<Path> pluginsIn(Path folder) {
        if (Files.isDirectory(folder) && !Files.isReadable(folder)) {
            throw new UserError("Cannot list " + folder + ": permission denied.");
        }
        List<Path> files = FileTree.files(folder);
        files.removeIf(file -> !isPlugin(folder, file));
        return files;
    }

    /** Jars count only at the top. */
    private static boolean isPlugin(Path folder, Path file) {
        return SourceFile.isSource(file) || (ClassPath.isJar(file) && folder.equals(file.getParent()));
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException brokenLink) {
            return file;
        }
    }
}
