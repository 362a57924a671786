package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.support.workspace.ClassPath;
import dev.tinsel.runner.support.workspace.FileTree;
import dev.tinsel.runner.support.workspace.Install;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** Finds the jars that come with Tinsel, and those at the top of the folders of plugins. */
public final class JarEngine implements Engine {
    /** What the {@code hide} setting calls those that come with Tinsel. Where it is used as a library, they are not there. */
    public static final List<String> BUNDLED = List.of("puzzle-blizzard", "puzzle-donut");

    private final PluginFolders folders;
    private final Optional<SharedLibraries> libraries;

    @Inject
    JarEngine(PluginFolders folders, Optional<SharedLibraries> libraries) {
        this.folders = folders;
        this.libraries = libraries;
    }

    @Override
    public List<Origin> origins() {
        List<Path> bundled =
                new ArrayList<>(Install.bundledPlugins().map(FileTree::files).orElse(List.of()));
        bundled.removeIf(file -> !ClassPath.isJar(file));
        List<Origin> origins = new ArrayList<>();
        for (Path jar : bundled) {
            origins.add(new JarOrigin(String.valueOf(jar.getFileName()), jar, true, null));
        }
        for (PluginFolders.Entry jar : folders.list(JarEngine::isJarAtTop, bundled)) {
            origins.add(new JarOrigin(jar.name(), jar.file(), false, libraries.orElse(null)));
        }
        return origins;
    }

    @Override
    public String sourceStamp() {
        return folders.stamp(JarEngine::isJarAtTop);
    }

    private static boolean isJarAtTop(Path folder, Path file) {
        return ClassPath.isJar(file) && folder.equals(file.getParent());
    }
}
