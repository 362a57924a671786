package dev.tinsel.runner.core.input;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Works out which year a template without one belongs to, so that one file never serves two years. */
final class TemplateYears {
    private final Workspace workspace;
    private final List<InputTemplate> templates;
    private final Supplier<Set<Integer>> usersYears;
    private final Map<String, Set<Integer>> byTemplate = new HashMap<>();

    /** Where the user has no days yet, a day's file goes to the first year that asks for it. */
    private final Map<Integer, Integer> firstYearByDay = new HashMap<>();

    TemplateYears(Workspace workspace, List<InputTemplate> templates, Supplier<Set<Integer>> usersYears) {
        this.workspace = workspace;
        this.templates = templates;
        this.usersYears = usersYears;
    }

    /** Returns the years whose input a template's file for a day may be. It serves a year only if that is the only one. */
    synchronized Set<Integer> claimants(InputTemplate template, Day day) {
        if (isDated(template)) {
            return Set.of(template.year() != 0 ? template.year() : day.year());
        }
        Set<Integer> years = byTemplate.computeIfAbsent(template.path(), this::likeliestYears);
        return years.isEmpty() ? Set.of(firstYearByDay.computeIfAbsent(day.day(), number -> day.year())) : years;
    }

    /** Of the user's years, one that the path spells out comes first, and then those that keep no inputs elsewhere. */
    private Set<Integer> likeliestYears(String path) {
        Set<Integer> years = new TreeSet<>(usersYears.get());
        narrow(years, year -> path.contains(year.toString()));
        narrow(years, year -> !keepsInputsElsewhere(year));
        return years;
    }

    private static void narrow(Set<Integer> years, Predicate<Integer> likelier) {
        if (years.size() > 1 && years.stream().anyMatch(likelier)) {
            years.removeIf(likelier.negate());
        }
    }

    /** The folder counts even while it is empty, since it is made before a new year's first input comes. */
    private boolean keepsInputsElsewhere(int year) {
        return Files.isDirectory(workspace.resolve("inputs/" + year))
                || templates.stream()
                        .filter(template -> NamePattern.holdsYear(template.path())
                                || template.year() == year
                                || template.path().contains(Integer.toString(year)))
                        .anyMatch(template -> IntStream.rangeClosed(1, 25)
                                .anyMatch(day -> template.hasFile(workspace, new Day(year, day))));
    }

    private static boolean isDated(InputTemplate template) {
        return template.year() != 0 || NamePattern.holdsYear(template.path());
    }
}
