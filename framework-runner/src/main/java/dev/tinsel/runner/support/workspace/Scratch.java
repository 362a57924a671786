package dev.tinsel.runner.support.workspace;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A temporary folder for this user alone, which is removed with everything in it. */
public final class Scratch {
    private static final String NAME = "tinsel-scratch-";

    private Scratch() {}

    /** Names the folder itself: the JDK's way starts a secure random generator, which is slow. */
    public static Path create(Path parent) throws IOException {
        Path folder = parent.toAbsolutePath()
                .resolve(TemporaryNames.name(NAME + Long.toString(System.nanoTime() & Long.MAX_VALUE, 36)));
        return parent.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectory(folder);
    }

    /** Removes those that killed processes left in a parent. */
    public static void sweep(Path parent) {
        TemporaryNames.sweep(parent, NAME);
    }

    public static Path systemFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Removes a file, or a folder with all in it, as far as the system allows. Links are never followed. */
    public static void remove(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
                for (Path child : children) {
                    remove(child);
                }
            } catch (IOException | DirectoryIteratorException goneOrUnreadable) {
                // A later sweep tries again.
            }
        }
        path.toFile().delete();
    }
}
