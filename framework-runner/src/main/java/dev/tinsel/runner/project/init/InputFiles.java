package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.input.InputTemplate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the file that holds each day's input, and says where a day must run to find it. */
final class InputFiles {
    private static final Pattern DATA =
            Pattern.compile("(?i)[^.]*|.*\\.(txt|in|inp|input|dat|data|csv|text|aoc|json|\\d+)");
    private static final Pattern PROSE = Pattern.compile(
            "(?i).*(readme|licen[cs]e|descr|notes|instructions?\\.|question|makefile|gradlew|mvnw|solution\\.|result).*");
    private static final long LARGEST = 5 << 20;

    private final ProjectTree tree;
    private final List<String> candidates;

    InputFiles(ProjectTree tree) {
        this.tree = tree;
        candidates = tree.written().stream()
                .filter(file -> DATA.matcher(ProjectTree.nameOf(file)).matches()
                        && !PROSE.matcher(ProjectTree.nameOf(file)).matches())
                .filter(file -> !InputTemplate.isSample(file.replace("src/test/", "")))
                .filter(file -> tree.size(file) > 0 && tree.size(file) < LARGEST)
                .toList();
    }

    /**
     * Returns the path of a day's input, which is empty if there is none.
     *
     * @param literals the strings in the day's own classes
     */
    String of(Day day, Set<String> literals) {
        return candidates.stream()
                .filter(file -> DayNames.likelyDay(file).orElse(0) == day.day()
                        && DayNames.likelyYear(file).orElse(day.year()) == day.year())
                .max(Comparator.<String, Boolean>comparing(file -> isNamed(file, literals))
                        .thenComparing(file -> DayNames.likelyYear(file).isPresent())
                        .thenComparing(file -> !file.contains("src/test/"))
                        .thenComparing(file -> file.toLowerCase(Locale.ROOT).contains("input"))
                        .thenComparingLong(tree::size))
                .orElse("");
    }

    /** Returns the files that some strings name, whatever their own names say. */
    List<String> namedIn(Set<String> literals) {
        return candidates.stream().filter(file -> isNamed(file, literals)).toList();
    }

    /** Returns where a day looks for an input that is not there, if it says so outright. */
    static String wantedBy(Entrance entrance) {
        return entrance.reach().literals().stream()
                .filter(text -> text.matches("(\\./|/)?[\\w/-]+\\.(txt|in)") && !InputTemplate.isSample(text))
                .filter(text ->
                        DayNames.likelyDay(text).orElse(0) == entrance.day().day())
                .filter(text -> entrance.reach().readsResources() || text.matches("[^/].*/.*"))
                .map(text -> (entrance.reach().readsResources() ? "src/main/resources/" : "")
                        + text.replaceFirst("^\\.?/", ""))
                .findFirst()
                .orElse("");
    }

    /** Returns the folders above both a day and its input of which its code says nothing, since it is run from there. */
    static String directoryOf(Entrance entrance, String input) {
        String directory = "";
        if (!entrance.fed()
                && !entrance.reach().readsResources()
                && entrance.reach().readsFiles()
                && !entrance.call().contains(Recipe.FILE)) {
            for (String folder : ProjectTree.parentOf(input).split("/", -1)) {
                String deeper = ProjectTree.join(directory, folder);
                if (folder.isEmpty()
                        || !entrance.type().file().startsWith(deeper + "/")
                        || isSpokenOf(folder, entrance)) {
                    break;
                }
                directory = deeper;
            }
        }
        return directory;
    }

    /** Returns the folder that must be on the class path for an input to be found as a resource. */
    static String resourceRootOf(Entrance entrance, String input) {
        Matcher usual = Pattern.compile("(.*/)?(resources?|res)(?=/)").matcher(input);
        if (usual.lookingAt()) {
            return usual.group();
        }
        return entrance.reach().literals().stream()
                .map(text -> text.replaceFirst("^/?", "/"))
                .filter(input::endsWith)
                .map(text -> input.substring(0, input.length() - text.length()))
                .findFirst()
                .orElse(input.contains("/") ? input.substring(0, input.indexOf('/')) : ".");
    }

    private static boolean isSpokenOf(String folder, Entrance entrance) {
        String letters = folder.replaceAll("\\d.*", "").toLowerCase(Locale.ROOT);
        Pattern word = Pattern.compile("(?i)(.*[/\\\\])?"
                + (letters.isEmpty()
                        ? "(" + Pattern.quote(folder) + "|%0?2?[ds])([/\\\\].*)?"
                        : Pattern.quote(letters) + "(\\S*[/\\\\].*)?"));
        return entrance.reach().literals().stream().anyMatch(word.asMatchPredicate());
    }

    private static boolean isNamed(String file, Set<String> literals) {
        return literals.stream()
                .map(text -> "/" + text.replace('\\', '/').replaceFirst("^(\\.*/)+", ""))
                .anyMatch(text -> text.length() > 2 && (("/" + file).endsWith(text) || text.endsWith("/" + file)));
    }
}
