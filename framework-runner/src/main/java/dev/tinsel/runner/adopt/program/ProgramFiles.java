package dev.tinsel.runner.adopt.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.input.InputLimit;
import dev.tinsel.runner.core.loading.PluginLoader;
import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files as a day sees them during one input: its own input file holds that input, and whatever it changes is changed
 * only in a {@link FileOverlay}. Each data file that it opens is noted in a {@link ReadLog}.
 */
final class ProgramFiles {
    private static final Pattern NO_DATA =
            Pattern.compile("(?i).*(META-INF.*|\\.(properties|xml|ya?ml|toml|conf|ini|env|ttf|otf|so|dll|dylib))");
    private static final Pattern SYSTEM =
            Pattern.compile("(?i)(/(dev|proc|sys|etc|usr|System)/|\\w:\\\\Windows\\\\).*");
    private static final Path JVM_DIRECTORY = Path.of("").toAbsolutePath();

    private final Path scratch;
    private final Path temp = PathResolver.canonical(Scratch.systemFolder().toAbsolutePath());
    private final Path jdk = PathResolver.canonical(Path.of(System.getProperty("java.home")));
    private final Path project;
    private final Path input;
    private final Path inputCopy;
    private final byte[] ownContent;
    private final byte[] content;
    private final FileOverlay overlay;
    private final PathResolver finder;
    private final ReadLog log;
    private final Set<Path> written = new HashSet<>();
    private final Set<Path> ownTemporaries = new HashSet<>();
    private final Set<String> dataFiles = new CopyOnWriteArraySet<>();

    /** Whether the content only stands in for an input, so that the answers belong to the data files. */
    private final boolean hasNoInput;

    private final List<Event.FileRead> filesRead = new CopyOnWriteArrayList<>();
    private volatile String missedFile = "";
    private volatile @Nullable String untrueView;
    private volatile Path directory;

    /**
     * Starts with no changes.
     *
     * @param scratch the worker's own folder
     * @param content the input to solve
     */
    ProgramFiles(Path scratch, Recipe recipe, byte[] content, ReadLog log) throws IOException {
        this.scratch = PathResolver.canonical(scratch);
        this.content = content;
        this.log = log;
        project = PathResolver.canonical(Path.of(recipe.project()));
        directory = project;
        String inputFile = recipe.input();
        hasNoInput = inputFile == null || recipe.isStandIn(content);
        input = inputFile == null || hasNoInput
                ? project.resolve(Recipe.BUILT_IN)
                : PathResolver.canonical(Path.of(inputFile));
        byte[] missing = inputFile == null ? Recipe.BUILT_IN.getBytes(UTF_8) : new byte[0];
        ownContent = Files.isRegularFile(input) ? Files.readAllBytes(input) : missing;
        Path copies = this.scratch.resolve("overlay");
        Scratch.remove(copies);
        overlay = new FileOverlay(copies);
        inputCopy = overlay.put(input, content);
        finder = new PathResolver(
                project,
                input,
                file -> Files.exists(overlay.find(file)),
                recipe.isChosen() ? PathResolver.canonical(Path.of(recipe.folder())) : null);
    }

    /** Returns a file that holds the input, even where no hook works. */
    Path inputCopy() {
        return inputCopy;
    }

    /** Tells whether the input is the one that the day would find by itself. */
    boolean holdsOwnInput() {
        return Arrays.equals(content, ownContent);
    }

    /** Returns the data files that the day has read, apart from the input. */
    List<String> dataFiles() {
        return List.copyOf(dataFiles);
    }

    /** Returns what those files held, if the day was given no input. */
    List<Event.FileRead> filesFound() {
        return List.copyOf(filesRead);
    }

    /** Returns the last data file that the day looked for in vain, or nothing. */
    String missedFile() {
        return missedFile;
    }

    /** Says what the day has done with files that went otherwise than it would have without the guard, if anything. */
    Optional<String> untrueView() {
        return Optional.ofNullable(untrueView);
    }

    /** A JVM cannot change its working directory, so relative paths are resolved here. */
    void workIn(Path folder) {
        directory = folder;
    }

    /** Returns the path that the JDK is to use, which is the given one wherever that will do. */
    Path divert(Path given, Access access) throws IOException {
        // Class loaders come here with their locks held, so classes and jars pass without waiting for this one's.
        if (access == Access.LOCATE || (!access.changes() && ClassPath.isCode(given))) {
            return directory.equals(JVM_DIRECTORY) ? given : directory.resolve(given);
        }
        Path diverted = locate(given, access);
        return diverted.equals(PathResolver.canonical(given.toAbsolutePath())) ? given : diverted;
    }

    private synchronized Path locate(Path given, Access access) throws IOException {
        // A day that was handed the input's path may take it for a mere name, and put a folder before it.
        boolean handed = !access.changes() && given.toString().contains(inputCopy.toString());
        Path file = handed ? input : finder.find(overlay.original(given), directory, !access.changes());
        if (isExempt(file, access)) {
            return file;
        }
        if (!access.changes() && isCopyOfInput(file)) {
            file = input;
        }
        if (access.reads() && !written.contains(file) && Files.isRegularFile(overlay.find(file))) {
            noteRead(file);
        } else if (!access.changes() && !Files.exists(overlay.find(file)) && isData(file)) {
            missedFile = nameOf(file);
        }
        if (access == Access.WRITE) {
            written.add(file);
        }
        if (access == Access.LIST && overlay.listsUntruly(file)) {
            untrueView = "It listed " + nameOf(file) + ", and the guard kept its own changes out of that list.";
        } else if (access == Access.WRITE && overlay.hasFilesOutside(file)) {
            untrueView =
                    "It moved or deleted the folder " + nameOf(file) + ", and the guard left the files in it behind.";
        }
        return access.changes() ? overlay.forChange(file) : overlay.find(file);
    }

    /** The worker's own files, devices and the day's new temporary files are real: another process may need those. */
    private boolean isExempt(Path file, Access access) {
        if (file.startsWith(scratch)
                || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file))) {
            return true;
        }
        if (!file.startsWith(temp) || file.equals(temp) || file.startsWith(project)) {
            return file.equals(temp) && access != Access.WRITE && !temp.equals(project);
        }
        Path top = temp.resolve(file.getName(temp.getNameCount()));
        if (access.changes() && !Files.exists(top, LinkOption.NOFOLLOW_LINKS)) {
            ownTemporaries.add(top);
        }
        return ownTemporaries.contains(top);
    }

    /** A build copies resources, and people copy inputs: a file with the same bytes is the input under another name. */
    private boolean isCopyOfInput(Path file) throws IOException {
        long size =
                Files.isRegularFile(file) && Files.isReadable(file) && !written.contains(file) ? Files.size(file) : 0;
        return size > 0 && (size == ownContent.length || size == content.length) && isInput(Files.readAllBytes(file));
    }

    private boolean isInput(byte[] bytes) {
        return bytes.length > 0 && (Arrays.equals(bytes, ownContent) || Arrays.equals(bytes, content));
    }

    private void noteRead(Path file) throws IOException {
        if (file.equals(input)) {
            log.add(ReadLog.Kind.INPUT, "");
        } else if (isData(file)) {
            noteOther(nameOf(file), file.toString(), PluginLoader.urlOf(file));
        }
    }

    /** A setting is no data, and nor is a file of the system. */
    private boolean isData(Path file) {
        boolean ofSystem = !file.startsWith(project)
                && (file.startsWith(jdk) || SYSTEM.matcher(file.toString()).matches());
        return !ofSystem && !NO_DATA.matcher(nameOf(file)).matches();
    }

    private String nameOf(Path file) {
        return file.startsWith(project) && !file.equals(project) ? FileTree.pathFrom(project, file) : file.toString();
    }

    /** Tells whether the file is new to the day. */
    private boolean noteOther(String name, @Nullable String path, URL source) throws IOException {
        log.add(ReadLog.Kind.OTHER_FILE, name);
        boolean isNew = dataFiles.add(name);
        if (isNew && hasNoInput && (path == null || Files.isReadable(Path.of(path)))) {
            filesRead.add(new Event.FileRead(path, startOf(source, InputLimit.BYTES)));
        }
        return isNew;
    }

    /** A resource in a folder is seen when it is opened, as any file is. One in a jar is seen only here. */
    @Nullable
    URL resource(String name, @Nullable URL found) {
        boolean inJar = found != null && found.getProtocol().equals("jar");
        String path = input.toString().replace('\\', '/');
        String ending = "/" + name.replaceFirst("^\\./", "");
        if (path.regionMatches(found == null, path.length() - ending.length(), ending, 0, ending.length())
                || ("/" + name).contains(inputCopy.toString())
                || (found != null && inJar && Guard.unguarded(() -> holdsInput(found)))) {
            return PluginLoader.urlOf(inputCopy);
        }
        if (found != null && inJar && !NO_DATA.matcher(name).matches()) {
            Guard.unguarded(() -> noteOther(name, null, found));
        }
        return found;
    }

    private boolean holdsInput(URL resource) throws IOException {
        return isInput(startOf(resource, Math.max(content.length, ownContent.length) + 1));
    }

    private static byte[] startOf(URL resource, int mostBytes) throws IOException {
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            return in.readNBytes(mostBytes);
        }
    }
}
