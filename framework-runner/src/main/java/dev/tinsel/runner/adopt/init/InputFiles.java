package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.core.input.InputTemplate;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the file that holds each day's input, by its name and its size. */
final class InputFiles {
    private static final Pattern DATA =
            Pattern.compile("(?i)[^.]*|.*\\.(txt|in|inp|input|dat|data|csv|text|file|aoc|\\d+)");
    private static final Pattern PROSE = Pattern.compile(
            "(?i).*(readme|licen[cs]e|descr|notes|instructions?\\.|question|makefile|gradlew|mvnw|solution\\.|result).*");
    private static final long LARGEST = 5 << 20;

    /** Nearly every real input is longer, and nearly every sample shorter. */
    private static final long LONGEST_SAMPLE = 1000;

    private final ProjectFiles tree;
    private final Collection<NumberedName> candidates;

    InputFiles(ProjectFiles tree) {
        this.tree = tree;
        List<String> files = new ArrayList<>(tree.written().stream()
                .filter(file -> DATA.matcher(ProjectFiles.nameOf(file)).matches()
                        && !PROSE.matcher(ProjectFiles.nameOf(file)).matches())
                .filter(file -> !InputTemplate.isSample(file.replaceAll("(^|src/)test/|com/example/|org/example/", "")))
                .filter(file -> tree.size(file) > 0 && tree.size(file) < LARGEST)
                .toList());
        List<String> ofTests = files.stream().filter(InputFiles::isOfTests).toList();
        // Tests may have their samples under the inputs' own names.
        long large = ofTests.stream()
                .filter(file -> tree.size(file) > LONGEST_SAMPLE)
                .count();
        if (2 * large < ofTests.size()) {
            files.removeIf(file -> isOfTests(file) && !ProjectFiles.nameOf(file).contains("real"));
        }
        candidates = NumberedName.among(files).values().stream()
                .filter(file -> !tree.text(file.name()).stripLeading().startsWith("--- Day"))
                .toList();
    }

    /** Returns the days that have an input. */
    Set<Day> days(IntSupplier usualYear) {
        return candidates.stream()
                .map(file -> new Day(file.year().orElseGet(usualYear), file.day()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    boolean hasFileFor(int day) {
        return candidates.stream().anyMatch(file -> file.day() == day);
    }

    /** Returns templates for the {@code inputs} setting, each with the days that it serves. */
    Map<String, Set<Day>> templates(Set<Day> days) {
        Map<String, Set<Day>> exact = new LinkedHashMap<>();
        Map<String, Set<Day>> starred = new LinkedHashMap<>();
        for (Day day : days) {
            bestFor(day)
                    .ifPresent(file -> templatesOf(file, day)
                            .forEach(template -> (template.contains("*") ? starred : exact)
                                    .computeIfAbsent(template, key -> new TreeSet<>())
                                    .add(day)));
        }
        exact.putAll(starred);
        Map<String, Set<Day>> picked = SetCover.of(exact);
        // One without a year fits the days of every year, so it is tried last.
        Map<String, Set<Day>> ordered = new LinkedHashMap<>(picked);
        ordered.keySet().removeIf(template -> !NamePattern.holdsYear(template));
        ordered.putAll(picked);
        return ordered;
    }

    /** Returns the inputs of some days. */
    List<String> filesOf(Set<Day> days) {
        return days.stream()
                .flatMap(day -> bestFor(day).stream())
                .map(NumberedName::name)
                .toList();
    }

    private Optional<NumberedName> bestFor(Day day) {
        return candidates.stream()
                .filter(file -> file.day() == day.day() && file.year().orElse(day.year()) == day.year())
                .max(Comparator.comparing((NumberedName file) -> file.year().isPresent())
                        .thenComparing(file -> !isOfTests(file.name()))
                        .thenComparing(file -> file.name().matches("(?i).*(input|real).*"))
                        .thenComparing(file -> tree.size(file.name()) > LONGEST_SAMPLE)
                        .thenComparing(file -> file.after().matches("(?i)(.*/)?(input|real)?(\\.\\w+)?"))
                        .thenComparingLong(file -> tree.size(file.name())));
    }

    /** A star stands for a day that is spelt, for a title, or for the file's whole name in a folder of its day, if no other file matches. */
    private List<String> templatesOf(NumberedName file, Day day) {
        List<String> templates = new ArrayList<>();
        for (String placeholder : file.isSpelt() ? List.of("*") : List.of("{dd}", "{day}")) {
            String after = file.after().replaceAll("(?i)(?<!\\d)" + file.number() + "(?!\\d)", placeholder);
            String untitled = after.replaceFirst("^[^/.]+", "*");
            String unnamed = untitled.replaceFirst("/[^/.]+(?=(\\.\\w+)?$)", "/*");
            for (String end : List.of(file.after(), after, untitled, unnamed)) {
                templates.add(file.before() + placeholder + end);
            }
        }
        templates.removeIf(template -> !(template.contains("*")
                        ? InputTemplate.matches(tree.workspace(), template, day)
                        : List.of(day.fill(template)))
                .equals(List.of(file.name())));
        return templates;
    }

    private static boolean isOfTests(String file) {
        return file.matches("(.*src/)?test/.*");
    }
}
