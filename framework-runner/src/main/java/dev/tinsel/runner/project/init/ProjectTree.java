package dev.tinsel.runner.project.init;

import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.workspace.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The files of a project, by their paths from the workspace with forward slashes. */
final class ProjectTree {
    private static final int MOST_DEPTH = 16;
    private static final int MOST_LOOKS = 200;
    private static final int MOST_FILES = 100_000;
    private static final Pattern OUTPUT = Pattern.compile("(^|/)(target|build|out|bin|classes)/");
    private static final Pattern TESTS = Pattern.compile("(^|/)(src/test/|tests?/)|Tests?\\.(java|kt)$");

    private final Workspace workspace;
    private final List<String> files = new ArrayList<>();

    ProjectTree(Workspace workspace) {
        this.workspace = workspace;
        add(workspace.root().toFile(), "", 0);
    }

    /** Looks at only so many files, breadth first, since this may be any folder, such as a home. */
    static boolean holdsDays(Workspace workspace) {
        Deque<String> open = new ArrayDeque<>(List.of(""));
        for (int looks = 0; looks < MOST_LOOKS && !open.isEmpty(); looks++) {
            String path = open.remove();
            if ((path.endsWith(".java") || path.endsWith(".kt"))
                    && Labels.dayIn(path).isPresent()) {
                return true;
            }
            String[] names = new File(workspace.root().toFile(), path).list();
            for (String name : names == null ? new String[0] : names) {
                if (!name.startsWith(".") && (!name.contains(".") || name.endsWith(".java") || name.endsWith(".kt"))) {
                    open.add(join(path, name));
                }
            }
        }
        return false;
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
        try {
            return new SourceFile(workspace.resolve(path), path).read();
        } catch (PluginException unreadable) {
            return "";
        }
    }

    private void add(File folder, String prefix, int depth) {
        String[] names = depth < MOST_DEPTH && files.size() < MOST_FILES ? folder.list() : null;
        for (String name : new TreeSet<>(names == null ? List.of() : Arrays.asList(names))) {
            File entry = new File(folder, name);
            if (name.startsWith(".") || name.equals("node_modules")) {
                continue;
            }
            if (entry.isDirectory()) {
                add(entry, prefix + name + "/", depth + 1);
            } else if (entry.isFile()) {
                files.add(prefix + name);
            }
        }
    }
}
