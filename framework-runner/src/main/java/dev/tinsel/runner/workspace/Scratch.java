package dev.tinsel.runner.workspace;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** A temporary folder for this user alone, which is removed with everything in it. */
public final class Scratch {
    private Scratch() {}

    /** Names the folder itself: the JDK's way starts a secure random generator, which is slow. */
    public static Path create(Path parent) throws IOException {
        Path folder = parent.resolve("tinsel-" + Long.toString(System.nanoTime() & Long.MAX_VALUE, 36) + "-"
                + ProcessHandle.current().pid());
        return parent.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectory(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectory(folder);
    }

    public static Path systemFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Removes a folder of files, as far as the system allows. */
    public static void remove(Path folder) {
        File[] files = folder.toFile().listFiles();
        for (File file : files == null ? new File[0] : files) {
            file.delete();
        }
        folder.toFile().delete();
    }
}
