package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.ProjectClass;
import dev.tinsel.runner.adopt.project.ProjectFiles;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class that belongs to a day, and the patterns that would match all the classes of such days. */
record DatedClass(ProjectClass type, NumberedName number, Day day) {
    private static final Pattern TEMPLATE = Pattern.compile("(?i).*(template|skeleton|boilerplate).*");
    private static final Pattern PROGRAM =
            Pattern.compile("(?i)\\bmain\\b|part|solv|solution|\\bFiles?\\b|Reader|Scanner");

    /**
     * Finds the days among some classes. Those that are not tests come first, and of those the ones named after the day.
     *
     * @param usualYear is asked only if some day's name holds no year
     */
    static List<DatedClass> among(List<ProjectClass> classes, IntPredicate hasInput, IntSupplier usualYear) {
        Map<ProjectClass, NumberedName> numbers = numbered(classes.stream()
                .filter(type -> !TEMPLATE.matcher(type.file().shownAs()).matches())
                .toList());
        // A project that was made from a template may have kept that word in all its paths.
        numbers.putAll(numbers.isEmpty() ? numbered(classes) : Map.of());
        // Such as OpCode1 to OpCode9 are mere helpers, where nothing speaks for days and the programs are elsewhere.
        if (numbers.values().stream().noneMatch(number -> number.isLabelled() || hasInput.test(number.day()))
                && numbers.keySet().stream()
                        .noneMatch(type -> PROGRAM.matcher(type.content()).find())
                && classes.stream()
                        .anyMatch(type -> PROGRAM.matcher(type.content()).find())) {
            return List.of();
        }
        boolean hasSolvers = numbers.keySet().stream().anyMatch(type -> !type.isTest());
        List<DatedClass> found = new ArrayList<>();
        numbers.forEach((type, number) -> {
            if (!(hasSolvers && type.isTest() && number.start() > type.root().length())) {
                found.add(new DatedClass(type, number, new Day(number.year().orElseGet(usualYear), number.day())));
            }
        });
        found.sort(Comparator.comparing((DatedClass one) -> one.type.isTest())
                .thenComparing(one -> one.number.after().matches(".*[./].*"))
                .thenComparing(one -> one.type.name().matches("(?i).*(util|helper|common).*")));
        return found;
    }

    private static Map<ProjectClass, NumberedName> numbered(List<ProjectClass> classes) {
        Map<String, NumberedName> byPlace =
                NumberedName.among(classes.stream().map(DatedClass::placeOf).toList());
        Map<ProjectClass, NumberedName> numbers = new LinkedHashMap<>();
        classes.forEach(type -> numbers.computeIfAbsent(type, key -> byPlace.get(placeOf(type))));
        return numbers;
    }

    /**
     * Returns items of the {@code solutions} setting that match it, the narrowest first.
     *
     * @param output where the classes of a day's own folder are built to, or nothing if its sources are run
     */
    List<String> items(String output) {
        String before = number.before();
        String placeholder = number.isSpelt() ? "{word}" : "{day}";
        if (isNamedByFolder()) {
            String from = before + placeholder + (number.after().startsWith("/") ? "" : "*");
            return List.of(item("*", from + output));
        }
        String root = ProjectFiles.parentOf(before);
        String prefix = ProjectFiles.nameOf(before).replaceAll("(?i)(?<=part)_?([12]|one|two)(?=\\.)", "*");
        String suffix = number.after().contains("{year}") && !NamePattern.holdsYear(before) ? "*{year}*" : "*";
        String from = NamePattern.holdsYear(root) && !NamePattern.holdsYear(prefix)
                ? root.replaceFirst("(\\{y\\w+}[^/]*).*", "$1") + output
                : "";
        return Stream.of(prefix, prefix.replaceFirst("(?<=^|\\.)[^.{}]+(?=\\.[^.]*$)", "*"))
                .map(start -> item(start + placeholder + suffix, from))
                .toList();
    }

    /** Returns the path of a new day beside this one, unless each day has a source folder of its own. */
    Optional<String> newPath() {
        String before = number.before();
        if (isNamedByFolder() || number.isSpelt() || type.isTest() || !type.isSource()) {
            return Optional.empty();
        }
        String placeholder = number.number().length() == 2 ? "{dd}" : "{day}";
        String path = ProjectFiles.join(
                        ProjectFiles.parentOf(before),
                        ProjectFiles.nameOf(before).replace('.', '/'))
                + placeholder;
        boolean inItsPackage = type.file().shownAs().endsWith(type.name().replace('.', '/') + ".java");
        return Optional.of(path + (number.after().contains(".") ? "/Day" + placeholder : "") + ".java")
                .filter(ignored -> inItsPackage);
    }

    /** Returns the root, a slash, and the name: all that may tell a class's date. */
    private static String placeOf(ProjectClass type) {
        return type.root() + "/" + type.name();
    }

    private boolean isNamedByFolder() {
        return number.start() < type.root().length();
    }

    private String item(String classes, String from) {
        String item = classes + "#" + Notation.CHOOSE + (from.isEmpty() ? "" : " from " + from);
        return NamePattern.holdsYear(item) ? item : item + (item.contains(" ") ? " @" : "@") + day.year();
    }
}
