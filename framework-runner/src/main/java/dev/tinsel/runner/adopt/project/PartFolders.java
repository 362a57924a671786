package dev.tinsel.runner.adopt.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Sorts out a day's classes that share a name, and so cannot be compiled together. */
final class PartFolders {
    private PartFolders() {}

    /** Returns the classes of each part if namesakes lie in two folders such as {@code 01} and {@code 01b}, or else nothing. */
    static List<List<ProjectClass>> split(List<ProjectClass> classes) {
        Map<String, Path> firstFolders = new HashMap<>();
        SortedSet<Path> folders = new TreeSet<>();
        for (ProjectClass type : classes) {
            Path folder = type.path().resolveSibling("");
            Path earlier = firstFolders.putIfAbsent(type.asDeclared().name(), folder);
            if (earlier != null) {
                folders.addAll(List.of(earlier, folder));
            }
        }
        if (folders.size() != 2 || !isOfPart2(folders.first().relativize(folders.last()))) {
            return List.of();
        }
        return List.of(without(classes, folders.last()), without(classes, folders.first()));
    }

    /** Keeps the first of each name. */
    static List<ProjectClass> withoutNamesakes(List<ProjectClass> classes) {
        Set<String> names = new HashSet<>();
        List<ProjectClass> kept = new ArrayList<>(classes);
        kept.removeIf(type -> !names.add(type.asDeclared().name()));
        return kept;
    }

    private static boolean isOfPart2(Path fromOther) {
        return fromOther.toString().matches("(?i)(\\.\\..)*[^/\\\\]*(2|two|second|(?<![a-z])b|partb)([/\\\\].*)?");
    }

    private static List<ProjectClass> without(List<ProjectClass> classes, Path folder) {
        return classes.stream()
                .filter(type -> !type.path().resolveSibling("").equals(folder))
                .toList();
    }
}
