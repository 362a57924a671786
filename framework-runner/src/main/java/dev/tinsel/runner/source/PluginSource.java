package dev.tinsel.runner.source;

import dev.tinsel.runner.source.compile.SourceFile;
import dev.tinsel.runner.source.compile.SourceText;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the path and a glance at the code say of a source file in a folder of plugins. Only compiling it tells for sure. */
final class PluginSource {
    private static final Pattern INFO =
            Pattern.compile("PuzzleInfo\\.of\\(\\s*(\\d{4}),\\s*([1-9]\\d?),\\s*\"([^\"\\\\]*)\"\\s*\\)");

    /** A concrete puzzle, as opposed to a base class for several. */
    private static final Pattern PUZZLE_CLASS =
            Pattern.compile("(?m)^ ?(?:public |final )*(?:class|record) [^{;]*\\bPuzzle\\b|PuzzleInfo\\.of\\(\\s*\\d");

    private static final Pattern SOLUTION =
            Pattern.compile("\\bpart1\\s*\\(|\\b(?:extends|implements)\\b[^{;]*Puzzle|\\bPuzzleInfo\\b");

    private final SourceFile file;
    private final boolean atTop;
    private final @Nullable Day day;
    private @Nullable SourceText source;

    /**
     * Makes one, which reads the file only when the path does not tell enough.
     *
     * @param folderName that of the folder of plugins, which may hold the year
     * @param path from that folder
     */
    PluginSource(SourceFile file, String folderName, String path) {
        this.file = file;
        this.atTop = !path.contains("/");
        Optional<Day> named = DayNames.inPath(path);
        this.day = named.isPresent()
                ? named.get()
                : DayNames.inPath(folderName + "/" + path).orElse(null);
    }

    /** Makes one of a file that says itself which day it is. */
    PluginSource(SourceFile file, Day day) {
        this.file = file;
        this.atTop = false;
        this.day = day;
    }

    SourceFile file() {
        return file;
    }

    Optional<Day> day() {
        return isDated() ? Optional.ofNullable(day) : Optional.empty();
    }

    /** Tells whether it is compiled to look for days. */
    boolean mayBeDay() {
        return atTop || isDated();
    }

    /** Tells whether days may use it. They never see each other, or one's {@code Point} would hide the API's. */
    boolean isHelper() {
        return !isDated()
                && !(source().text().contains("Puzzle")
                        && PUZZLE_CLASS.matcher(source().code()).find());
    }

    boolean looksLikeSolution() {
        return SOLUTION.matcher(source().code()).find();
    }

    /** Tells whether it would be a plain day, if only its path named one. */
    boolean lacksDate() {
        return day == null
                && Pattern.compile("class\\s[^;]*\\bpart1\\(")
                        .matcher(source().code())
                        .find()
                && !source().code().contains("abstract class");
    }

    /** Returns its title, if a glance shows that it holds just the day of its path. */
    Optional<String> presumedTitle() {
        if (day == null || !isDated()) {
            return Optional.empty();
        }
        if (!source().text().contains("Puzzle")) {
            return Optional.of(file.stem());
        }
        List<MatchResult> infos = INFO.matcher(source().text()).results().toList();
        return infos.size() == 1
                        && day.toString()
                                .equals(infos.get(0).group(1) + "/"
                                        + infos.get(0).group(2))
                ? Optional.of(infos.get(0).group(3))
                : Optional.empty();
    }

    /** {@code 2022/Day12.java} is a day whatever it holds; {@code 2022/12/Hill.java} may be that day's helper. */
    private boolean isDated() {
        return day != null && (isNamedAfter(day) || looksLikeSolution());
    }

    private boolean isNamedAfter(Day date) {
        String name = file.stem().toLowerCase(Locale.ROOT);
        return name.endsWith(date.fill("day{dd}")) || name.endsWith(date.fill("day{day}"));
    }

    private SourceText source() {
        if (source == null) {
            source = file.readOrEmpty();
        }
        return source;
    }
}
