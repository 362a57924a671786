package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.ProjectFiles.ProjectClass;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class that belongs to a day, and the patterns that would match all the classes of such days. */
record DatedClass(ProjectClass type, NumberedName number, Day day) {
    private static final Pattern TEMPLATE = Pattern.compile("(?i).*(template|skeleton|boilerplate).*");

    /**
     * Finds the days among some classes. Those that are not tests come first, and of those the ones named after the day.
     *
     * @param usualYear is asked only if some day's name holds no year
     */
    static List<DatedClass> among(List<ProjectClass> classes, IntSupplier usualYear) {
        List<ProjectClass> written = classes.stream()
                .filter(type -> !TEMPLATE.matcher(type.file().shownAs()).matches())
                .toList();
        // A project that was made from a template may have kept that word in all its paths.
        List<DatedClass> found = numbered(written, usualYear);
        return found.isEmpty() ? numbered(classes, usualYear) : found;
    }

    private static List<DatedClass> numbered(List<ProjectClass> classes, IntSupplier usualYear) {
        Map<String, NumberedName> numbers =
                NumberedName.among(classes.stream().map(DatedClass::placeOf).toList());
        boolean hasSolvers = classes.stream().anyMatch(type -> !type.isTest() && numbers.containsKey(placeOf(type)));
        List<DatedClass> found = new ArrayList<>();
        for (ProjectClass type : classes) {
            NumberedName number = numbers.get(placeOf(type));
            if (number != null
                    && !(hasSolvers
                            && type.isTest()
                            && number.start() > type.root().length())) {
                found.add(new DatedClass(type, number, new Day(number.year().orElseGet(usualYear), number.day())));
            }
        }
        found.sort(Comparator.comparing((DatedClass one) -> one.type.isTest())
                .thenComparing(one -> one.number.after().matches(".*[./].*"))
                .thenComparing(one -> one.type.name().matches("(?i).*(util|helper|common).*")));
        return found;
    }

    /**
     * Returns items of the {@code solutions} setting that match it, the narrowest first.
     *
     * @param output where the classes of a day's own folder are built to, or nothing if its sources are run
     */
    List<String> items(String output) {
        String before = number.before();
        String placeholder = number.isSpelt() ? number.number() : "{day}";
        String only = number.isSpelt() ? " only " + day.day() : "";
        if (isNamedByFolder()) {
            String from = before + placeholder + (number.after().startsWith("/") ? "" : "*");
            return List.of(item("*", from + output, only));
        }
        String root = ProjectTree.parentOf(before);
        String prefix = ProjectTree.nameOf(before).replaceAll("(?i)(?<=part)_?([12]|one|two)(?=\\.)", "*");
        String suffix = number.after().contains("{year}") && !NamePattern.holdsYear(before) ? "*{year}*" : "*";
        // A word that may go on, as "six" does in "sixteen", gets a star only if it must.
        String rest = placeholder + (number.isSpelt() && number.after().isEmpty() && !type.isKotlin() ? "" : suffix);
        String from = NamePattern.holdsYear(root) && !NamePattern.holdsYear(prefix)
                ? root.replaceFirst("(\\{y\\w+}[^/]*).*", "$1") + output
                : "";
        return Stream.of(prefix, prefix.replaceFirst("(?<=^|\\.)[^.{}]+(?=\\.[^.]*$)", "*"))
                .map(start -> item(start + rest, from, only))
                .toList();
    }

    /** Returns the path of a new day beside this one, unless each day has a source folder of its own. */
    Optional<String> newPath() {
        String before = number.before();
        if (isNamedByFolder() || number.isSpelt() || type.isTest() || !type.isSource()) {
            return Optional.empty();
        }
        String placeholder = number.number().length() == 2 ? "{dd}" : "{day}";
        String path = ProjectTree.join(
                        ProjectTree.parentOf(before), ProjectTree.nameOf(before).replace('.', '/'))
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

    private String item(String classes, String from, String only) {
        String item = classes + "#" + Notation.CHOOSE + (from.isEmpty() ? "" : " from " + from) + only;
        return NamePattern.holdsYear(item) ? item : item + (item.contains(" ") ? " @" : "@") + day.year();
    }
}
