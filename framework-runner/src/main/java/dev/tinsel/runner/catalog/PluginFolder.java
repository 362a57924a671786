package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.UserError;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The jars at the top of a folder of plugins, and the source files in and under it, by their paths from there. */
public final class PluginFolder {
    private static final int MOST_DEPTH = 10;

    private final Path root;
    private final Map<String, File> files = new TreeMap<>();

    PluginFolder(Path root) {
        this.root = root;
        add(root.toFile(), "", 0, new HashSet<>());
    }

    public static List<Path> jarsIn(Path folder) {
        List<Path> jars = new ArrayList<>();
        for (File file : entries(folder.toFile(), true)) {
            if (isJar(file.getName()) && !file.isDirectory()) {
                jars.add(file.toPath());
            }
        }
        Collections.sort(jars);
        return jars;
    }

    public static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    Set<String> paths() {
        return files.keySet();
    }

    Path resolve(String path) {
        return root.resolve(path);
    }

    String stamp() {
        StringBuilder stamp = new StringBuilder();
        files.forEach((path, file) ->
                stamp.append(path).append(file.length()).append(' ').append(file.lastModified()));
        return stamp.toString();
    }

    private void add(File folder, String prefix, int depth, Set<Path> visited) {
        if (depth > MOST_DEPTH || !visited.add(Origins.realPath(folder.toPath()))) {
            return;
        }
        for (File entry : entries(folder, depth == 0)) {
            String name = entry.getName();
            if (entry.isDirectory()) {
                add(entry, prefix + name + "/", depth + 1, visited);
            } else if ((name.endsWith(".java") && !name.endsWith("-info.java")) || (depth == 0 && isJar(name))) {
                files.put(prefix + name, entry);
            }
        }
    }

    /** Leaves out hidden files: editors and archivers keep their own there. */
    private static List<File> entries(File folder, boolean required) {
        File[] entries = folder.listFiles();
        if (entries == null && required && folder.isDirectory()) {
            throw new UserError("Cannot list " + folder + ": permission denied.");
        }
        List<File> shown = new ArrayList<>();
        for (File entry : entries == null ? new File[0] : entries) {
            if (!entry.getName().startsWith(".")) {
                shown.add(entry);
            }
        }
        return shown;
    }
}
