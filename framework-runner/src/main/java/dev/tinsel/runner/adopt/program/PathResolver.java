package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.support.workspace.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that a day means by a path, also one that was written for Windows or on another machine.
 *
 * @param input the day's input, as {@link #canonical} gives it
 * @param dayFolder where the day's own file lies, if nobody has said in which folder the day runs
 */
record PathResolver(
        Path project,
        Path input,
        Predicate<Path> exists,
        @Nullable Path dayFolder) {

    /** Returns a file's one name: absolute, and without links as far as it exists. */
    static Path canonical(Path absolute) {
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : canonical(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    /**
     * Returns the canonical path.
     *
     * @param directory the day's working directory
     * @param mustExist whether the day wants a file that is there already
     */
    Path find(Path given, Path directory, boolean mustExist) {
        Path literal = canonical(directory.resolve(given));
        if (exists.test(literal)) {
            return literal;
        }
        String slashed = given.toString().replace('\\', '/');
        Path meant = canonical(directory.resolve(slashed));
        boolean absolute = slashed.matches("([A-Za-z]:)?/.*");
        boolean foreign = absolute && (slashed.charAt(0) != '/' || !meant.startsWith(project));
        if (!mustExist || exists.test(meant)) {
            return meant;
        }
        String relative = absolute ? FileTree.pathFrom(project, foreign ? project : meant) : slashed;
        return (foreign ? byEnding(slashed, directory) : fromElsewhere(relative))
                .or(() -> inAnyCase(meant))
                .orElse(meant);
    }

    /** Finds the project's file whose path differs only in case, as Windows and macOS do. */
    private Optional<Path> inAnyCase(Path file) {
        if (exists.test(file)) {
            return Optional.of(file);
        }
        Path parent = file.getParent();
        String name = String.valueOf(file.getFileName());
        return Optional.ofNullable(parent != null && parent.startsWith(project) ? parent : null)
                .flatMap(this::inAnyCase)
                .map(folder -> folder.toFile().listFiles((in, other) -> other.equalsIgnoreCase(name)))
                .filter(found -> found.length == 1)
                .map(found -> canonical(found[0].toPath()));
    }

    /** A day may be meant to run in a folder above its own file, above its input, or above the project. */
    private Optional<Path> fromElsewhere(String relative) {
        if (dayFolder == null) {
            return Optional.empty();
        }
        Stream<Path> bases = Stream.of(dayFolder, input.resolveSibling(""))
                .flatMap(start ->
                        Stream.iterate(start, base -> base != null && base.startsWith(project), Path::getParent));
        return Stream.concat(
                        bases.map(base -> base.resolve(relative)),
                        Stream.of(project.resolve(relative.replaceFirst("^[^/]*/+(?=.*/)", ""))))
                .map(PathResolver::canonical)
                .filter(file -> file.startsWith(project))
                .flatMap(file -> inAnyCase(file).stream())
                .findFirst();
    }

    /** Finds {@code data/day1.txt} for {@code C:/Users/me/aoc/data/day1.txt}. The longest ending that exists counts. */
    private Optional<Path> byEnding(String foreign, Path directory) {
        for (int slash = foreign.indexOf('/'); slash >= 0; slash = foreign.indexOf('/', slash + 1)) {
            for (Path base : List.of(directory, project)) {
                Path candidate = canonical(base.resolve("." + foreign.substring(slash)));
                if (exists.test(candidate)) {
                    return Optional.of(candidate);
                }
            }
        }
        return foreign.endsWith("/" + input.getFileName()) ? Optional.of(input) : Optional.empty();
    }
}
