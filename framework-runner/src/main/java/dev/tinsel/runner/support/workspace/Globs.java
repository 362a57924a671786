package dev.tinsel.runner.support.workspace;

import dev.tinsel.runner.support.base.NamePattern;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** Finds the files that a path with stars or placeholders names. {@link NamePattern} says what those match. */
public final class Globs {
    private Globs() {}

    /** Returns the paths that exist and match, sorted. Hidden files match only if they are named in full. */
    public static List<String> expand(Workspace workspace, String glob) {
        List<String> names =
                new ArrayList<>(List.of(glob.replace(File.separatorChar, '/').split("/", -1)));
        int at = 0;
        while (at < names.size() && !NamePattern.isPattern(names.get(at))) {
            at++;
        }
        if (at == names.size()) {
            return Files.exists(workspace.resolve(glob)) ? List.of(glob) : List.of();
        }
        NamePattern wanted = NamePattern.ofFile(names.get(at));
        String folder = at == 0 ? "" : String.join("/", names.subList(0, at)) + "/";
        String[] children = workspace.resolve(folder).toFile().list();
        List<String> found = new ArrayList<>();
        for (String child : new TreeSet<>(children == null ? List.of() : Arrays.asList(children))) {
            if (!child.startsWith(".") && !NamePattern.isPattern(child) && wanted.matches(child)) {
                names.set(at, child);
                found.addAll(expand(workspace, String.join("/", names)));
            }
        }
        return found;
    }
}
