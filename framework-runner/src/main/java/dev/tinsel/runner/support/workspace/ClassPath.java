package dev.tinsel.runner.support.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Folders of classes and jars, as they were when first asked for their stamp. */
public final class ClassPath {
    private final List<Path> paths;
    private @Nullable String stamp;

    public ClassPath(List<Path> paths) {
        this.paths = paths;
    }

    /** Reads entries as they are typed: one may hold several paths, and {@code libs/*} means the jars in that folder. */
    public static ClassPath parse(Workspace workspace, Collection<String> entries) {
        List<Path> paths = new ArrayList<>();
        for (String entry : TypedValues.between(String.join(",", entries), "," + File.pathSeparator)) {
            if (entry.endsWith("*") || entry.endsWith("*.jar")) {
                for (String match : Globs.expand(workspace, entry.replace("*.jar", "*"))) {
                    if (isJar(workspace.resolve(match))) {
                        paths.add(workspace.resolve(match));
                    }
                }
            } else {
                paths.add(workspace.resolve(entry));
            }
        }
        return new ClassPath(paths);
    }

    public static boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** Tells a class file or a jar from a resource. */
    public static boolean isCode(Path file) {
        return file.toString().endsWith(".class") || isJar(file);
    }

    public List<Path> paths() {
        return paths;
    }

    /** Returns the paths as texts, in a list that the caller may add to. */
    public List<String> entries() {
        List<String> entries = new ArrayList<>();
        for (Path path : paths) {
            entries.add(path.toString());
        }
        return entries;
    }

    /** Returns the stamp of its classes and jars. Resources do not count: a day may write its own output there. */
    public synchronized String stamp() {
        if (stamp == null) {
            stamp = paths + FileStamps.of(paths, ClassPath::isCode);
        }
        return stamp;
    }
}
