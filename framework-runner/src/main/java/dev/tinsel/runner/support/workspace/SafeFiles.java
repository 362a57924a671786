package dev.tinsel.runner.support.workspace;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.locks.LockSupport;

/** Writes files so that a kill at any moment leaves the old content or the new, never a part. */
public final class SafeFiles {
    /** Work on files. */
    public interface Action<T> {
        T run() throws IOException;
    }

    /** About five seconds. */
    private static final int MOST_TRIES = 100;

    private static final long PAUSE_NANOS = 50_000_000;

    private SafeFiles() {}

    /** The file keeps its mode, and a link to it stays a link. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = draft(target, content);
        try {
            moveOver(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Does the same with a secret, which only the file's owner can read, from the first byte on. */
    public static void replacePrivately(Path file, byte[] content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path draft = Files.createTempFile(Files.createDirectories(target.resolveSibling("")), ".tinsel", null);
        try {
            moveOver(Files.write(draft, content), target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Throws {@link FileAlreadyExistsException} rather than overwrite. */
    public static void create(Path file, byte[] content) throws IOException {
        Path draft = draft(file, content);
        try {
            Files.move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Runs an action while no other thread or process does so with this lock file. A kill frees the lock. */
    public static synchronized <T> T locked(Path lockFile, Action<T> action) throws IOException {
        Files.createDirectories(lockFile.getParent());
        try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            return action.run();
        }
    }

    /** Windows refuses while another process has the file open, as a virus scanner or another run briefly does. */
    private static void moveOver(Path draft, Path target) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (File.separatorChar == '/'
                        || !Files.isRegularFile(target)
                        || !target.toFile().canWrite()) {
                    throw e;
                }
                if (tries == MOST_TRIES) {
                    throw new IOException("another program keeps it open; close it there and try again", e);
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    private static void copyMode(Path file, Path draft) {
        try {
            PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
            PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (IOException | UnsupportedOperationException asFarAsAllowed) {
            // The file is new, the system has no modes, or only root may give a file away.
        }
    }

    private static Path draft(Path file, byte[] content) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        String start = "." + file.getFileName();
        TemporaryNames.sweep(folder, start + ".");
        Path draft = file.resolveSibling(TemporaryNames.name(start));
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            copyMode(file, draft);
            out.write(content);
            out.getFD().sync();
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        return draft;
    }
}
