package dev.tinsel.runner.support.workspace;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Tells whether files have changed, without reading them. A stamp is a text that is only ever compared. */
public final class FileStamps {
    /** Unix also keeps the time of the last change of any kind, which unlike the other no program can set back. */
    private static final String ATTRIBUTES =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
                    ? "unix:size,lastModifiedTime,ctime"
                    : "size,lastModifiedTime";

    private FileStamps() {}

    /** Returns a stamp that differs once any file at or under some paths is added, removed or written. */
    public static String of(Collection<Path> roots) {
        return of(roots, file -> true);
    }

    /** Returns such a stamp for only some of those files. */
    public static String of(Collection<Path> roots, Predicate<Path> wanted) {
        StringBuilder stamp = new StringBuilder();
        for (Path root : roots) {
            for (Path file : FileTree.files(root)) {
                if (wanted.test(file)) {
                    stamp.append(file).append(ofFile(file)).append('\n');
                }
            }
        }
        return stamp.toString();
    }

    /** Returns the stamp of one file, which is empty if the file is missing. */
    public static String ofFile(Path file) {
        StringBuilder stamp = new StringBuilder();
        try {
            for (Object value : Files.readAttributes(file, ATTRIBUTES).values()) {
                stamp.append(' ').append(value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : value);
            }
            return stamp.toString();
        } catch (IOException missing) {
            return "";
        }
    }
}
