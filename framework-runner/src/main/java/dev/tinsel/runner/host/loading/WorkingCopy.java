package dev.tinsel.runner.host.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.workspace.Scratch;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The working directory of a staged day: links to all that its real one holds, and that one's parent, but with a file of
 * its own for the input. Whether a day has read a file shows in the file's time of access, which is set back first.
 */
public final class WorkingCopy {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);
    private static final long LARGEST_COPY = 1 << 20;

    /** Which of the two has been read: the input in the working copy or on standard input, and the project's own file. */
    public record Reads(boolean copy, boolean original) {
        public static final Reads NEITHER = new Reads(false, false);

        public Reads and(Reads more) {
            return new Reads(copy || more.copy, original || more.original);
        }
    }

    private final Path here;
    private final Path parent;
    private final Path aside;
    private String layout = "";
    private byte[] input = new byte[0];
    private Path original;
    private Path file;
    private boolean own;
    private boolean originalWatched;

    /** The copy is the working directory only if this JVM was started there. */
    public WorkingCopy(Path scratch) {
        here = scratch.resolve(ClassSource.STAGE);
        parent = Objects.requireNonNull(here.getParent());
        aside = scratch.resolve("input");
        original = aside;
        file = aside;
    }

    /** Takes the real working directory, the path of the day's own input, and what is to be in its place. */
    public void layOut(String directory, String inputFile, byte[] content) {
        try {
            if (!layout.equals(directory + "\n" + inputFile) || !Arrays.equals(input, content)) {
                layout = "";
                build(Path.of(directory), inputFile, content);
                layout = directory + "\n" + inputFile;
                input = content;
            }
            setBack(file);
        } catch (IOException e) {
            throw new PluginException(
                    UserError.cannot("lay out a working directory in", here, e).text());
        }
        try {
            setBack(original);
            originalWatched = true;
        } catch (IOException missingOrReadOnly) {
            originalWatched = false;
        }
    }

    public Path file() {
        return file;
    }

    /** Tells whether the input is the one that the day would find by itself. */
    public boolean holdsOwnInput() {
        return own;
    }

    /** Returns the file that stands in for a resource, if the resource is the day's input. */
    @Nullable
    Path replacing(String resource) {
        String name = resource.startsWith("./") ? resource.substring(2) : resource;
        return !name.isEmpty() && original.toString().replace('\\', '/').endsWith("/" + name) && !original.equals(aside)
                ? file
                : null;
    }

    /** A day that reads its own file may read standard input for any reason, such as to wait for a key. */
    public Reads reads(boolean standardInput) {
        boolean originalRead = originalWatched && wasRead(original);
        return new Reads(wasRead(file) || (standardInput && !originalRead), originalRead);
    }

    public String whyUnread() {
        return "The day was not seen to read " + original.getFileName() + ", so its answers may be for another input."
                + " Have it read that file, or correct the inputs setting.";
    }

    public String whyNotReplaced() {
        return "The day reads its own input, and did not read this one in its place. "
                + (original.equals(aside)
                        ? "Its input is built in."
                        : "Only " + original.getFileName() + " can be replaced, where it is read by a relative path or"
                                + " as a resource, and not with --in-process.");
    }

    private void build(Path directory, String inputFile, byte[] content) throws IOException {
        for (Path folder : List.of(here, parent, aside)) {
            Files.createDirectories(folder);
            try (Stream<Path> entries = Files.list(folder)) {
                entries.filter(entry -> !entry.equals(here)).forEach(Scratch::remove);
            }
        }
        original = inputFile.isEmpty() ? aside : Path.of(inputFile);
        own = inputFile.isEmpty()
                ? Arrays.equals(content, Recipe.BUILT_IN.getBytes(UTF_8))
                : Files.isRegularFile(original) && Arrays.equals(content, Files.readAllBytes(original));
        file = aside.resolve(original.getFileName());
        link(directory, here);
        Path above = directory.getParent();
        if (above != null) {
            link(above, parent);
        }
        Path root = original.startsWith(directory) ? directory : above;
        if (!inputFile.isEmpty() && root != null && original.startsWith(root)) {
            file = clearWay(root, root.equals(directory) ? here : parent);
        }
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
    }

    /** Makes a real folder of each link on the way to the input, so that writing it cannot reach the project. */
    private Path clearWay(Path realRoot, Path copyRoot) throws IOException {
        Path real = realRoot;
        Path copy = copyRoot;
        for (Path step : realRoot.relativize(original)) {
            real = real.resolve(step);
            copy = copy.resolve(step);
            Files.deleteIfExists(copy);
            if (!real.equals(original)) {
                link(real, Files.createDirectory(copy));
            }
        }
        return copy;
    }

    /** Where links cannot be made, as for most users of Windows, the small files are copied. */
    private static void link(Path real, Path copy) throws IOException {
        String[] names = real.toFile().list();
        for (String name : names == null ? new String[0] : names) {
            Path target = real.resolve(name);
            try {
                Files.createSymbolicLink(copy.resolve(name), target);
            } catch (FileAlreadyExistsException taken) {
                // It is the working directory itself.
            } catch (IOException | UnsupportedOperationException noLinks) {
                if (Files.isRegularFile(target) && Files.isReadable(target) && Files.size(target) <= LARGEST_COPY) {
                    Files.copy(target, copy.resolve(name));
                }
            }
        }
    }

    private static void setBack(Path path) throws IOException {
        Files.getFileAttributeView(path, BasicFileAttributeView.class).setTimes(null, LONG_AGO, null);
    }

    private static boolean wasRead(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class)
                            .lastAccessTime()
                            .compareTo(LONG_AGO)
                    > 0;
        } catch (IOException gone) {
            return false;
        }
    }
}
