package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.workspace.FileTree;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files of a project, by their paths from the workspace with forward slashes. */
final class ProjectTree {
    private static final int MOST_LOOKS = 500;
    private static final int MOST_FILES = 100_000;
    private static final Pattern OUTPUT = Pattern.compile("(^|/)(target|build|out|bin|classes)/");
    private static final Pattern TESTS = Pattern.compile("(^|/)(src/test/|tests?/)|Tests?\\.(java|kt)$");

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
                .sources().stream().anyMatch(file -> DayNames.likelyDay(file).isPresent());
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

    List<String> sources() {
        return written().stream()
                .filter(file -> file.matches(".*(?<!-info)\\.(java|kt)")
                        && !TESTS.matcher(file).find())
                .filter(file -> !file.startsWith("plugins/"))
                .toList();
    }

    /** Returns the class files, but for those of tests and of anonymous classes. */
    List<String> classes() {
        return files.stream()
                .filter(file -> file.endsWith(".class") && !file.matches(".*(\\$\\d|test-classes/|/test/|-info\\.).*"))
                .toList();
    }

    boolean has(String path) {
        return Files.exists(workspace.resolve(path));
    }

    long size(String path) {
        return workspace.resolve(path).toFile().length();
    }

    /** Returns nothing for a file that cannot be read. */
    String text(String path) {
        return new SourceFile(workspace.resolve(path), path).readOrEmpty().text();
    }
}
