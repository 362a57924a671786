package dev.tinsel.runner.source;

import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Globs;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;

/** The {@code sources} setting: the folders of a project's own source files. */
@PerRound
public final class SourceFolders {
    private final Workspace workspace;
    private final List<Path> folders = new ArrayList<>();

    @Inject
    SourceFolders(Workspace workspace, Settings settings) {
        this.workspace = workspace;
        for (String folder : settings.paths("sources")) {
            for (String found : folder.contains("*") ? Globs.expand(workspace, folder) : List.of(folder)) {
                folders.add(workspace.resolve(found).normalize());
            }
        }
    }

    public List<Path> paths() {
        return folders;
    }

    List<SourceFile> files() {
        return folders.stream()
                .flatMap(folder -> FileTree.files(folder).stream())
                .filter(SourceFile::isSource)
                .map(file -> SourceFile.in(workspace, file))
                .toList();
    }
}
