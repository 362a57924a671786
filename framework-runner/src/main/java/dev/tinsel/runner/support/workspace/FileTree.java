package dev.tinsel.runner.support.workspace;

import dev.tinsel.runner.support.base.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Lists the files under a folder. Links are followed, except for one that leads back up to a folder on the way to it.
 * Hidden files, editors' backups and unreadable folders are left out.
 */
public final class FileTree {
    private static final int MOST_DEPTH = 32;

    private FileTree() {}

    /** Returns the files, sorted. A root that is a file is listed itself, and one that is missing has none. */
    public static List<Path> files(Path root) {
        return files(root, folder -> true, Integer.MAX_VALUE);
    }

    /**
     * Returns some of the files, sorted.
     *
     * @param enter tells whether to look into a folder below the root
     * @param limit the walk ends after this many files and folders
     */
    public static List<Path> files(Path root, Predicate<Path> enter, int limit) {
        Collector collector = new Collector(root, enter, limit);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MOST_DEPTH, collector);
        } catch (IOException e) {
            throw UserError.cannot("list", root, e);
        }
        Collections.sort(collector.files);
        return collector.files;
    }

    /** Returns the path of a file from a root, with forward slashes on every system. */
    public static String pathFrom(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static final class Collector extends SimpleFileVisitor<Path> {
        private final List<Path> files = new ArrayList<>();
        private final Path root;
        private final Predicate<Path> enter;
        private int left;

        Collector(Path root, Predicate<Path> enter, int limit) {
            this.root = root;
            this.enter = enter;
            this.left = limit;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(root) || (!isLeftOut(folder) && enter.test(folder))
                    ? count()
                    : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.equals(root) || (!attributes.isDirectory() && !isLeftOut(file))) {
                files.add(file);
            }
            return count();
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException missingOrLoop) {
            return FileVisitResult.CONTINUE;
        }

        private FileVisitResult count() {
            return --left > 0 ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
        }

        private static boolean isLeftOut(Path path) {
            String name = String.valueOf(path.getFileName());
            return name.startsWith(".") || name.endsWith("~") || (name.startsWith("#") && name.endsWith("#"));
        }
    }
}
