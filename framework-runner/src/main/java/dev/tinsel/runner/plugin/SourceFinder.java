package dev.tinsel.runner.plugin;

import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.UserError;
import dev.tinsel.runner.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lists the sources of a run: what lies in the plugin folders, and the user's project. */
public final class SourceFinder {
    /** The name of the source that the {@code classpath} setting makes. */
    public static final String PROJECT = "classpath";

    /** A source that may still have to be compiled, which throws {@link PluginException} if that fails. */
    public record Candidate(String name, boolean bundled, Supplier<Source> source) {}

    private final Workspace workspace;
    private final SourceCache cache;
    private final List<Path> folders;
    private final List<String> classpath;
    private final List<String> solutions;

    /** Takes folders besides the usual ones, and entries of a class path that may still hold separators and stars. */
    public SourceFinder(
            Workspace workspace,
            SourceCache cache,
            List<Path> folders,
            List<String> classpath,
            List<String> solutions) {
        this.workspace = workspace;
        this.cache = cache;
        this.folders = folders;
        this.classpath = classpath;
        this.solutions = solutions;
    }

    public List<Candidate> find() {
        List<Path> project = projectPaths();
        List<String> projectEntries = new ArrayList<>();
        for (Path path : project) {
            projectEntries.add(path.toString());
        }
        Path bundled = Install.bundledPlugins().orElse(null);
        Map<String, Candidate> found = new LinkedHashMap<>();
        Set<Path> seen = new HashSet<>();
        for (Path folder : allFolders()) {
            for (Path file : filesIn(folder)) {
                String fileName = String.valueOf(file.getFileName());
                if ((isJar(file) || fileName.endsWith(".java")) && seen.add(realPath(file))) {
                    String name = found.containsKey(fileName) ? workspace.display(file) : fileName;
                    Supplier<Source> source = () -> isJar(file)
                            ? new Source(name, file.toString(), List.of(), List.of())
                            : new Source(
                                    name,
                                    cache.jarFor(file, workspace.display(file), project)
                                            .toString(),
                                    projectEntries,
                                    List.of());
                    found.put(name, new Candidate(name, folder.equals(bundled), source));
                }
            }
        }
        if (!classpath.isEmpty() || !solutions.isEmpty()) {
            found.put(
                    PROJECT, new Candidate(PROJECT, false, () -> new Source(PROJECT, null, projectEntries, solutions)));
        }
        return List.copyOf(found.values());
    }

    /** Returns the paths whose change may change a run. */
    public List<Path> watched() {
        return Stream.concat(allFolders().stream(), projectPaths().stream()).toList();
    }

    private List<Path> allFolders() {
        List<Path> all = new ArrayList<>();
        Install.bundledPlugins().ifPresent(all::add);
        all.add(workspace.plugins());
        all.addAll(folders);
        return all;
    }

    private List<Path> projectPaths() {
        List<Path> paths = new ArrayList<>();
        for (String entries : classpath) {
            for (String entry : entries.split("[," + File.pathSeparator + "]", -1)) {
                String folder = entry.strip().replaceFirst("\\*(\\.jar)?$", "");
                if (!folder.equals(entry.strip())) {
                    filesIn(workspace.resolve(folder)).stream()
                            .filter(SourceFinder::isJar)
                            .forEach(paths::add);
                } else if (!folder.isEmpty()) {
                    paths.add(workspace.resolve(folder));
                }
            }
        }
        return paths;
    }

    private static boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** Leaves out hidden files: editors and archivers keep their own there. */
    private static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (!String.valueOf(entry.getFileName()).startsWith(".") && !Files.isDirectory(entry)) {
                    files.add(entry);
                }
            }
        } catch (IOException e) {
            throw UserError.cannot("list", folder, e);
        }
        Collections.sort(files);
        return files;
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException brokenLink) {
            return file;
        }
    }
}
