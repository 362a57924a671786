package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.adopt.project.ProjectFiles.ProjectClass;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files of a project, by their paths from the workspace with forward slashes. */
final class ProjectTree {
    private static final int MOST_LOOKS = 500;
    private static final int MOST_FILES = 100_000;
    private static final Pattern OUTPUT = Pattern.compile("(^|/)(target|build|out|bin|classes)/");

    private final Workspace workspace;
    private final List<String> files;

    ProjectTree(Workspace workspace) {
        this(workspace, folder -> true, MOST_FILES);
    }

    private ProjectTree(Workspace workspace, Predicate<Path> enter, int limit) {
        this.workspace = workspace;
        files = FileTree.files(workspace.root(), enter.and(folder -> !folder.endsWith("node_modules")), limit).stream()
                .filter(Files::isRegularFile)
                .map(file -> FileTree.pathFrom(workspace.root(), file))
                .toList();
    }

    /** Looks at only so many files, since this may be any folder, such as a home. Days in a plugins folder need no settings. */
    static boolean holdsDays(Workspace workspace) {
        Predicate<Path> enter =
                folder -> !String.valueOf(folder.getFileName()).matches("plugins|resources|target|build|out|inputs?");
        return new ProjectTree(workspace, enter, MOST_LOOKS)
                .sources().stream()
                        .anyMatch(file -> !file.contains("src/test/")
                                && DayNames.likelyDay(file).isPresent());
    }

    static String parentOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    Workspace workspace() {
        return workspace;
    }

    /** Returns them all, what a build has made included. */
    List<String> all() {
        return files;
    }

    /** Returns those that no build has made. */
    List<String> written() {
        return files.stream().filter(file -> !OUTPUT.matcher(file).find()).toList();
    }

    private List<String> sources() {
        return written().stream()
                .filter(file -> file.matches(".*(?<!-info)\\.(java|kt)") && !file.contains("resources/"))
                .filter(file -> !file.startsWith("plugins/"))
                .toList();
    }

    /** Returns the files whose own names match, resources apart. */
    List<String> named(String regex) {
        return written().stream()
                .filter(file -> nameOf(file).matches(regex) && !file.contains("resources/"))
                .toList();
    }

    /** Returns the year in the name of the project's folder, or the only one in the names of its files, or 0. */
    int likelyYear() {
        List<String> names = written();
        Map<String, NumberedName> days = NumberedName.among(names);
        Set<Integer> seen = new HashSet<>();
        for (String name : names) {
            NumberedName day = days.get(name);
            (day == null ? DayNames.likelyYear(name) : day.year()).ifPresent(seen::add);
        }
        return DayNames.likelyYear(String.valueOf(workspace.root().getFileName()))
                .orElse(seen.size() == 1 ? seen.iterator().next() : 0);
    }

    /** Returns the classes of the source files, or if there are none, of the class files but for tests and nested classes. */
    List<ProjectClass> classes() {
        List<String> found = sources();
        if (found.isEmpty()) {
            found = files.stream()
                    .filter(file -> file.endsWith(".class") && !file.matches(".*(\\$|test-classes/|/test/|-info\\.).*"))
                    .toList();
        }
        return found.stream().map(file -> ProjectClass.declaredIn(fileAt(file))).toList();
    }

    boolean has(String path) {
        return Files.exists(workspace.resolve(path));
    }

    long size(String path) {
        return workspace.resolve(path).toFile().length();
    }

    /** Returns nothing for a file that cannot be read. */
    String text(String path) {
        return fileAt(path).readOrEmpty().text();
    }

    private SourceFile fileAt(String path) {
        return new SourceFile(workspace.resolve(path), path);
    }
}
