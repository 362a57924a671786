package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** The folders that users drop their days into: {@code plugins/}, and those that the setting and the flag of that name add. */
@PerRound
public final class PluginFolders {
    private static final String SETTING = "plugins";

    /**
     * A file in one of the folders.
     *
     * @param name its path from that folder, or from the workspace if an earlier file has that name
     */
    public record Entry(String name, Path folder, Path file) {}

    private final Workspace workspace;
    private final List<Path> folders = new ArrayList<>();

    @Inject
    PluginFolders(Workspace workspace, Settings settings, Invocation invocation) {
        this.workspace = workspace;
        folders.add(workspace.plugins());
        for (String folder : settings.paths(SETTING)) {
            // A folder that Tinsel is to write into is missing from a clone until it has a file.
            if (!Files.isDirectory(workspace.resolve(folder)) && !settings.isStartOfAnother(SETTING, folder)) {
                settings.warn(SETTING, "there is no folder " + folder + ".");
            }
            folders.add(workspace.resolve(folder).normalize());
        }
        for (String folder : invocation.pluginFolders()) {
            folders.add(workspace.resolve(folder).normalize());
        }
    }

    /**
     * Lists one kind of files. A file that can be reached in two ways is listed once.
     *
     * @param wanted gets a folder and a file at any depth below it
     * @param taken files of that kind which lie elsewhere, and keep their own names
     */
    public List<Entry> list(BiPredicate<Path, Path> wanted, List<Path> taken) {
        Set<Path> seen = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (Path file : taken) {
            seen.add(realPath(file));
            names.add(String.valueOf(file.getFileName()));
        }
        List<Entry> entries = new ArrayList<>();
        for (Path folder : folders) {
            for (Path file : filesIn(folder)) {
                if (wanted.test(folder, file) && seen.add(realPath(file))) {
                    String path = FileTree.pathFrom(folder, file);
                    String shownAs = workspace.display(file);
                    entries.add(new Entry(
                            names.add(path) ? path : names.add(shownAs) ? shownAs : "./" + shownAs, folder, file));
                }
            }
        }
        return entries;
    }

    public List<Path> paths() {
        return folders;
    }

    /** Returns a text that changes when a file of one kind is saved, added or removed. */
    public String stamp(BiPredicate<Path, Path> wanted) {
        return folders.stream()
                .map(folder -> FileStamps.of(List.of(folder), file -> wanted.test(folder, file)))
                .collect(Collectors.joining());
    }

    /** Returns a file's path without links, or as it is if a link is broken. */
    public static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException brokenLink) {
            return file;
        }
    }

    private static List<Path> filesIn(Path folder) {
        if (Files.isDirectory(folder) && !Files.isReadable(folder)) {
            throw new UserError("Cannot list " + folder + ": permission denied.");
        }
        return FileTree.files(folder);
    }
}
