package dev.tinsel.runner.adopt.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A copy-on-write layer over the whole file system. A file is copied into the layer before it is first changed, and from
 * then on only that copy is used, also if it has been deleted. All paths here are absolute.
 */
final class FileOverlay {
    private final Path root;
    private final Set<Path> copied = new HashSet<>();

    /** @param root an empty or missing folder for the copies */
    FileOverlay(Path root) {
        this.root = root;
    }

    /** Returns where a file is for now. A folder that really exists is listed from there, without the layer's additions. */
    Path find(Path file) {
        Path copy = copyOf(file);
        if (Files.isDirectory(copy) && Files.isDirectory(file)) {
            return file;
        }
        return copied.contains(file) || exists(copy) ? copy : file;
    }

    /** Returns the copy of a file that is about to be changed. */
    Path forChange(Path file) throws IOException {
        Path copy = copyOf(file);
        if (copied.add(file) && !exists(copy)) {
            if (Files.isDirectory(file)) {
                Files.createDirectories(copy);
            } else if (file.getParent() != null && Files.isDirectory(file.getParent())) {
                Files.createDirectories(copy.getParent());
                if (Files.isReadable(file)) {
                    Files.copy(file, copy);
                }
            }
        }
        return copy;
    }

    /** Tells whether a listing of a folder would lack a file that the layer adds, or show one that it has deleted. */
    boolean listsUntruly(Path folder) {
        return find(folder).equals(folder)
                && copied.stream()
                        .anyMatch(file -> folder.equals(file.getParent()) && exists(file) != exists(copyOf(file)));
    }

    /** Tells whether a folder has real files that its copy lacks, which moving or deleting that copy would pass over. */
    boolean hasFilesOutside(Path folder) {
        String[] names = folder.toFile().list();
        return names != null
                && Stream.of(names)
                        .map(folder::resolve)
                        .anyMatch(file -> find(file).equals(file));
    }

    /** Gives a file some content, whether or not it or its folder really exists. */
    Path put(Path file, byte[] content) throws IOException {
        copied.add(file);
        Files.createDirectories(copyOf(file).getParent());
        return Files.write(copyOf(file), content);
    }

    /** Returns the file that a copy stands for; any other path stays as it is. A day may have got a copy's path in a listing. */
    Path original(Path path) {
        for (Path drive : path.startsWith(root) ? path.getFileSystem().getRootDirectories() : List.<Path>of()) {
            if (path.startsWith(copyOf(drive))) {
                return drive.resolve(copyOf(drive).relativize(path));
            }
        }
        return path;
    }

    private static boolean exists(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private Path copyOf(Path file) {
        Path drive = Objects.requireNonNull(file.getRoot());
        return root.resolve("drive" + drive.toString().replaceAll("\\W", "")).resolve(drive.relativize(file));
    }
}
