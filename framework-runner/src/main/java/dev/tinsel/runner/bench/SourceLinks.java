package dev.tinsel.runner.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.File;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Finds where a plugin's source is, as a link from a README at the top of the workspace. */
public final class SourceLinks {

    private final Workspace workspace;
    private @Nullable List<String> projectFiles;

    @Inject
    SourceLinks(Workspace workspace) {
        this.workspace = workspace;
    }

    public Optional<String> of(Plugin plugin) {
        Path file = plugin.file();
        if (file != null) {
            return file.startsWith(workspace.root()) ? Optional.of(link(workspace.display(file))) : Optional.empty();
        }
        return plugin.bundled() ? Optional.empty() : inProject(plugin).map(SourceLinks::link);
    }

    /** A file need not lie in its package's folder, so its name will do where that is unique or the path has the day. */
    private Optional<String> inProject(Plugin plugin) {
        String path = "/"
                + plugin.ref()
                        .className()
                        .replaceFirst("(Kt)?([^\\w.].*)?$", "")
                        .replace('.', '/');
        for (String end : List.of(path, path.substring(path.lastIndexOf('/')))) {
            List<String> files = projectFiles().stream()
                    .filter(file -> ("/" + file).replaceFirst("\\.\\w+$", "").endsWith(end))
                    .toList();
            Optional<String> found = files.stream()
                    .filter(file -> files.size() == 1
                            || DayNames.inPath(file)
                                    .or(() -> DayNames.inPath(plugin.day().year() + "/" + file))
                                    .equals(Optional.of(plugin.day())))
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private List<String> projectFiles() {
        if (projectFiles == null) {
            projectFiles = FileTree.files(workspace.root()).stream()
                    .map(file -> FileTree.pathFrom(workspace.root(), file))
                    .filter(path -> path.endsWith(".java") || path.endsWith(".kt"))
                    .toList();
        }
        return projectFiles;
    }

    private static String link(String path) {
        return URLEncoder.encode(path.replace(File.separatorChar, '/'), UTF_8)
                .replace("%2F", "/")
                .replace("+", "%20");
    }
}
