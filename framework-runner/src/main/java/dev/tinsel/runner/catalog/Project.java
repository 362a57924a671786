package dev.tinsel.runner.catalog;

import dev.tinsel.runner.host.Source;
import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Install;
import dev.tinsel.runner.workspace.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The user's own project, as the {@code classpath} and {@code solutions} settings describe it. */
public final class Project implements Origin {
    private static final String NAME = "classpath";

    private final List<Path> paths = new ArrayList<>();
    private final List<String> solutions;
    private final boolean declared;

    /** Takes entries of a class path that may still hold separators and stars. */
    public Project(Workspace workspace, List<String> classpath, List<String> solutions) {
        this.solutions = solutions;
        this.declared = !classpath.isEmpty() || !solutions.isEmpty();
        for (String entries : classpath) {
            for (String entry : entries.split("[," + File.pathSeparator + "]", -1)) {
                String folder = entry.strip().replaceFirst("\\*(\\.jar)?$", "");
                if (!folder.equals(entry.strip())) {
                    paths.addAll(PluginFolder.jarsIn(workspace.resolve(folder)));
                } else if (!folder.isEmpty()) {
                    paths.add(workspace.resolve(folder));
                }
            }
        }
    }

    boolean isDeclared() {
        return declared;
    }

    List<Path> paths() {
        return paths;
    }

    List<String> entries() {
        List<String> entries = new ArrayList<>();
        for (Path path : paths) {
            entries.add(path.toString());
        }
        return entries;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String stamp() {
        return solutions + FileStamps.of(paths);
    }

    @Override
    public String surroundings() {
        return Install.stamp() + paths;
    }

    @Override
    public Source source() {
        return new Source(NAME, null, null, entries(), solutions);
    }
}
