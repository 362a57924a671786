package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files of the user's project, listed when first asked for. A path that is a text starts at the workspace, and has forward slashes. */
public final class ProjectFiles {
    private static final int MOST_LOOKS = 500;
    private static final int MOST_FILES = 100_000;

    private final Workspace workspace;
    private final List<Path> sources;
    private final List<Path> classpath;
    private final Map<Path, List<ProjectClass>> listed = new HashMap<>();
    private @Nullable List<String> paths;

    /** Makes one for a project that has no settings yet. */
    public ProjectFiles(Workspace workspace) {
        this(workspace, List.of(), List.of());
    }

    ProjectFiles(Workspace workspace, List<Path> sources, List<Path> classpath) {
        this.workspace = workspace;
        this.sources = sources;
        this.classpath = classpath;
    }

    public static String parentOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** Looks at only so many files, since this may be any folder, such as a home. Days in a plugins folder need no settings. */
    public boolean holdsDays() {
        return walk("node_modules|plugins|resources|target|build|out|bin|classes|inputs?", MOST_LOOKS).stream()
                .anyMatch(file -> isOwnSource(file)
                        && !file.contains("src/test/")
                        && DayNames.likelyDay(file).isPresent());
    }

    /** Returns all files, what a build has made included. */
    public List<String> paths() {
        if (paths == null) {
            paths = walk("node_modules", MOST_FILES);
        }
        return paths;
    }

    /** Returns those that no build has made. */
    public List<String> written() {
        Predicate<String> isOutput =
                Pattern.compile("(^|/)(target|build|out|bin|classes)/").asPredicate();
        return paths().stream().filter(isOutput.negate()).toList();
    }

    /** Returns the files whose own names match, resources apart. */
    public List<String> named(String regex) {
        return written().stream()
                .filter(file -> nameOf(file).matches(regex) && !file.contains("resources/"))
                .toList();
    }

    public boolean has(String path) {
        return Files.exists(workspace.resolve(path));
    }

    public long size(String path) {
        return workspace.resolve(path).toFile().length();
    }

    /** Returns nothing for a file that cannot be read. */
    public String text(String path) {
        return fileAt(path).readOrEmpty().text();
    }

    /** Returns the classes of all source files, or if there are none, of the class files but for tests and nested classes. */
    public List<ProjectClass> classesAnywhere() {
        List<String> found =
                written().stream().filter(ProjectFiles::isOwnSource).toList();
        Stream<String> compiled =
                paths().stream().filter(file -> isClass(file) && !file.matches(".*(\\$|test-classes/|/test/).*"));
        return (found.isEmpty() ? compiled : found.stream())
                .map(file -> ProjectClass.declaredIn(fileAt(file)))
                .toList();
    }

    List<Path> sourceFolders() {
        return sources;
    }

    List<ProjectClass> sources() {
        List<ProjectClass> all = new ArrayList<>();
        sources.forEach(root -> all.addAll(in(root, true)));
        return all;
    }

    /** Returns the classes that the settings lead to: the source files, then the compiled ones. */
    public List<ProjectClass> all() {
        List<ProjectClass> all = sources();
        classpath.forEach(root -> all.addAll(in(root, false)));
        return all;
    }

    /** Returns the classes of a day's own folder: its sources if the project is run from those. */
    List<ProjectClass> in(String name) {
        Path folder = workspace.resolve(name);
        List<ProjectClass> found = sources.isEmpty() ? List.of() : in(folder, true);
        return found.isEmpty() ? in(folder, false) : found;
    }

    private List<ProjectClass> in(Path root, boolean wantSources) {
        return listed.computeIfAbsent(root, this::list).stream()
                .filter(type -> type.isSource() == wantSources)
                .toList();
    }

    private List<ProjectClass> list(Path root) {
        List<ProjectClass> classes = new ArrayList<>();
        if (!Files.isRegularFile(root)) {
            for (Path file : FileTree.files(root)) {
                if (SourceFile.isSource(file) || isClass(file.toString())) {
                    classes.add(classAt(FileTree.pathFrom(root, file), file));
                }
            }
        } else if (classpath.contains(root) || ClassPath.isJar(root)) {
            try (ZipFile zip = new ZipFile(root.toFile())) {
                zip.stream()
                        .filter(entry -> isClass(entry.getName()))
                        .forEach(entry -> classes.add(classAt(entry.getName(), root)));
            } catch (IOException e) {
                throw new PluginException(UserError.cannot("read", root, e).text() + " Correct the classpath setting.");
            }
        }
        return classes;
    }

    private List<String> walk(String skippedFolders, int limit) {
        return FileTree.files(
                        workspace.root(),
                        folder -> !String.valueOf(folder.getFileName()).matches(skippedFolders) && !isTinsel(folder),
                        limit)
                .stream()
                .filter(Files::isRegularFile)
                .map(file -> FileTree.pathFrom(workspace.root(), file))
                .toList();
    }

    /** People unpack or clone Tinsel in their project, and its example days are not theirs. */
    private static boolean isTinsel(Path folder) {
        return folder.resolve("lib/framework-runner.jar").toFile().exists()
                || folder.resolve("framework-runner/pom.xml").toFile().exists();
    }

    private static boolean isOwnSource(String file) {
        return file.matches("(?!plugins/).*(?<!-info)\\.(java|kt)") && !file.contains("resources/");
    }

    /** {@code module-info.class} and its like hold no class. */
    private static boolean isClass(String file) {
        return file.endsWith(".class") && !file.endsWith("-info.class");
    }

    private SourceFile fileAt(String path) {
        return new SourceFile(workspace.resolve(path), path);
    }

    private ProjectClass classAt(String path, Path file) {
        return new ProjectClass(
                path.substring(0, path.lastIndexOf('.')).replace('/', '.'), SourceFile.in(workspace, file));
    }
}
