package dev.tinsel.runner.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;

/** Tells whether files have changed, without reading them. */
public final class FileStamps {
    private static final int MOST_DEPTH = 32;

    private FileStamps() {}

    /** Returns a text that differs once any file in or under some paths is added, removed or written. */
    public static String of(Collection<Path> paths) {
        StringBuilder stamps = new StringBuilder();
        paths.forEach(path -> add(path.toFile(), 0, stamps));
        return stamps.toString();
    }

    private static void add(File file, int depth, StringBuilder stamps) {
        File[] children = depth < MOST_DEPTH ? file.listFiles() : null;
        if (children != null) {
            Arrays.sort(children);
            for (File child : children) {
                if (!child.getName().startsWith(".") && !child.getName().endsWith("~")) {
                    add(child, depth + 1, stamps);
                }
            }
        } else if (file.exists()) {
            stamps.append(file)
                    .append(' ')
                    .append(file.length())
                    .append(' ')
                    .append(file.lastModified())
                    .append('\n');
        }
    }
}
