package dev.tinsel.runner.workspace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Paths in which {@code *} stands for part of a name. */
public final class Globs {
    private Globs() {}

    /** Returns the paths that exist and match, sorted. A star never continues a number: day1* is not day12. */
    public static List<String> expand(Workspace workspace, String glob) {
        int star = glob.indexOf('*');
        if (star < 0) {
            return workspace.resolve(glob).toFile().exists() ? List.of(glob) : List.of();
        }
        String folder = glob.substring(0, glob.lastIndexOf('/', star) + 1);
        int end = glob.indexOf('/', star) < 0 ? glob.length() : glob.indexOf('/', star);
        Pattern wanted = Pattern.compile(Pattern.quote(glob.substring(folder.length(), end))
                .replace("*", "\\E(?!(?<=\\d)\\d).*(?<!\\d(?=\\d))\\Q"));
        String[] names = workspace.resolve(folder).toFile().list();
        List<String> found = new ArrayList<>();
        for (String name : new TreeSet<>(names == null ? List.of() : Arrays.asList(names))) {
            if (!name.startsWith(".")
                    && !name.contains("*")
                    && wanted.matcher(name).matches()) {
                found.addAll(expand(workspace, folder + name + glob.substring(end)));
            }
        }
        return found;
    }
}
