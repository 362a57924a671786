package dev.tinsel.runner.adopt.recipe;

import java.util.List;
import java.util.stream.Stream;

/**
 * Where a call runs.
 *
 * @param root a folder or jar that comes first on the class path, or empty
 * @param directory the working directory, as an absolute path
 * @param typed the lines to type at its prompts; with none, standard input holds the input
 */
public record Place(String root, String directory, List<String> typed) {
    /** Returns a class path with the root before it. */
    public List<String> before(List<String> classpath) {
        return Stream.concat(Stream.of(root).filter(entry -> !entry.isEmpty()), classpath.stream())
                .toList();
    }
}
