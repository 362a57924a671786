package dev.tinsel.runner.source;

import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Globs;
import dev.tinsel.runner.support.workspace.Workspace;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/**
 * The {@code new} setting: the path of a new day, with placeholders.
 *
 * <p>Among a project's own days, a new one could not run at once, since {@code solutions} may call it in any way or not at
 * all. So there it starts with a mark, a comment which makes it a plain day.
 */
public record NewDayPath(String pattern) {
    public static final NewDayPath DEFAULT = new NewDayPath("plugins/{year}/Day{dd}.java");

    private static final String MARK = "// Tinsel runs this as a plain day of ";

    /** Throws {@link UserError} if the text is no such path. */
    static NewDayPath parse(String text) {
        NewDayPath path = new NewDayPath(text.replace('\\', '/'));
        Day any = new Day(2025, 1);
        if (!text.endsWith(".java")
                || !NamePattern.holdsDay(text)
                || NamePattern.isPattern(path.of(any))
                || path.of(any).contains("{")
                || !SourceVersion.isName(path.className(any))) {
            throw new UserError("The new setting is the path of a class, with the day as {dd} or {day}, such as"
                    + " src/main/java/y{year}/Day{dd}.java, and not " + text + ".");
        }
        return path;
    }

    public static String markOf(Day day) {
        return MARK + day.year() + ".";
    }

    public String of(Day day) {
        return day.fill(pattern);
    }

    public String className(Day day) {
        return of(day).replaceAll(".*/|\\.java$", "");
    }

    /** Returns the paths at which a day may be already, padded or not. */
    public List<String> spellings(Day day) {
        return List.of(of(day), day.fill(pattern.replace("{dd}", "{day}")));
    }

    /**
     * Tells whether a year's days belong there. A path without a placeholder for it serves only the project's own.
     *
     * @param projectYears those that {@code solutions} names
     */
    boolean serves(int year, Set<Integer> projectYears) {
        if (NamePattern.holdsYear(pattern)) {
            return true;
        }
        OptionalInt written = DayNames.likelyYear(pattern);
        return written.isPresent() ? written.getAsInt() == year : projectYears.isEmpty() || projectYears.contains(year);
    }

    List<Path> files(Workspace workspace) {
        return Globs.expand(workspace, pattern).stream()
                .map(path -> workspace.resolve(path).normalize())
                .toList();
    }

    /** Returns the files there that have the mark, each with its day. The mark's year counts only if the path has none. */
    Map<Path, Day> markedFiles(Workspace workspace) {
        Pattern mark = Pattern.compile(MARK + "(\\d{4})");
        Map<Path, Day> marked = new LinkedHashMap<>();
        for (String path : Globs.expand(workspace, pattern)) {
            Path file = workspace.resolve(path).normalize();
            Matcher found =
                    mark.matcher(SourceFile.in(workspace, file).readOrEmpty().text());
            if (found.find()) {
                NamePattern.ofFile(pattern)
                        .dayOf(path, new Day(Integer.parseInt(found.group(1)), 0))
                        .ifPresent(day -> marked.put(file, day));
            }
        }
        return marked;
    }
}
