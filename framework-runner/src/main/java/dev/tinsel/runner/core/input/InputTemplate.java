package dev.tinsel.runner.core.input;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Globs;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Where the inputs of many days lie, such as {@code data/day{dd}.txt}. With no placeholder for the day, a star stands for
 * it, so that {@code Day*.txt} finds {@code DayTwo.txt}.
 *
 * @param year the one year that it is for, as in {@code data/day{dd}.txt@2021}; or 0
 */
public record InputTemplate(String path, int year) {
    /** @throws UserError if the text is no template */
    static InputTemplate parse(String typed) {
        if (!NamePattern.holdsDay(typed) && !typed.contains("*")) {
            throw new UserError("The inputs setting " + typed + " must hold the day, as {dd} or {day}.");
        }
        if (new Day(2022, 1).fill(typed).contains("{")) {
            throw new UserError("The inputs setting " + typed + " may hold only {year}, {yy}, {dd}, {day} and {word}.");
        }
        int at = typed.lastIndexOf('@');
        return at > 0 && typed.substring(at + 1).matches("\\d{4}")
                ? new InputTemplate(typed.substring(0, at).strip(), Integer.parseInt(typed.substring(at + 1)))
                : new InputTemplate(typed, 0);
    }

    /** Tells whether a word in the name of a file, a method or a constant says that it is not about a real input. */
    public static boolean isSample(String name) {
        return SampleWords.PATTERN.matcher(name).find();
    }

    /** Returns the files of a day that a template with stars matches, samples apart. */
    public static List<String> matches(Workspace workspace, String template, Day day) {
        String glob = day.fill(template);
        List<String> found = new ArrayList<>(Globs.expand(workspace, glob));
        found.removeIf(
                path -> isSample(path.substring(glob.indexOf('*'))) || !Files.isRegularFile(workspace.resolve(path)));
        found.removeIf(path ->
                !NamePattern.holdsDay(template) && DayNames.likelyDay(path).orElse(0) != day.day());
        return found;
    }

    /** A star stands for the one name that is no sample. If there are several, none is taken for the input. */
    String pathOf(Workspace workspace, Day day) {
        String filled = day.fill(path);
        if (!filled.contains("*")) {
            return filled;
        }
        List<String> found = matches(workspace, path, day);
        if (found.size() == 1) {
            return found.get(0);
        }
        return NamePattern.holdsDay(path)
                ? filled.replaceAll("(?<=/|^)\\*(?=\\.\\w+$|$)", "input").replace("*", "")
                : filled.replace("*", Integer.toString(day.day()));
    }

    boolean hasFile(Workspace workspace, Day day) {
        return Files.isRegularFile(workspace.resolve(pathOf(workspace, day)));
    }

    /** Returns the files of all days that it finds. */
    List<String> files(Workspace workspace) {
        NamePattern pattern = NamePattern.ofFile(path.replace(File.separatorChar, '/'));
        return Globs.expand(workspace, path).stream()
                .filter(file -> pattern.dayOf(
                                file, new Day(year, DayNames.likelyDay(file).orElse(0)))
                        .filter(day -> hasFile(workspace, day)
                                && workspace.resolve(pathOf(workspace, day)).equals(workspace.resolve(file)))
                        .isPresent())
                .toList();
    }

    /** A class of its own, so that a run which asks about no sample does not compile the pattern. */
    private static final class SampleWords {
        private static final String SIGN = "test|sample|example|exemple|demo|small|answer|output|expected|ex|eg|tst";
        /** What people join to such a word with no capital or separator, as in {@code testinput}. */
        private static final String JOINED = "input|in|data|case|file|txt|day|part|one|two|puzzle|my|unit|run";
        /** Lies beside anything but a letter, or before a capital that begins a word. */
        private static final String EDGE = "(?:(?<!\\p{L})|(?!\\p{L})|(?<=\\p{Ll})(?=\\p{Lu})|(?=\\p{Lu}\\p{Ll}))";

        static final Pattern PATTERN = Pattern.compile(EDGE + "(?i:(?:" + JOINED + ")*(?:" + SIGN + ")(?:" + SIGN + "|"
                + JOINED + ")*(?:ing|[sabc])?)" + EDGE);
    }
}
