package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import dev.tinsel.runner.compile.SourceFile;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the path and a glance at the text say of a source file in a folder of plugins. Only compiling it tells for sure. */
final class PluginSource {
    private static final Pattern INFO =
            Pattern.compile("PuzzleInfo\\.of\\(\\s*(\\d{4}),\\s*([1-9]\\d?),\\s*\"([^\"\\\\]*)\"\\s*\\)");
    private static final Pattern PUZZLE_CLASS =
            Pattern.compile("(?m)^(?:public |final )*(?:class|record) [^{;]*\\bPuzzle\\b|PuzzleInfo\\.of\\(\\s*\\d");

    private final SourceFile file;
    private final boolean atTop;
    private final String stem;
    private final @Nullable Day day;
    private @Nullable String text;

    /** Takes the path from the folder of plugins, whose own name may hold the year. */
    PluginSource(SourceFile file, String folderName, String path) {
        this.file = file;
        this.atTop = !path.contains("/");
        this.stem = path.substring(path.lastIndexOf('/') + 1, path.length() - ".java".length());
        Optional<Day> named = DayNames.inPath(path);
        this.day = named.isPresent()
                ? named.get()
                : DayNames.inPath(folderName + "/" + path).orElse(null);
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
    boolean isShared() {
        return !isDated()
                && !(text().contains("Puzzle") && PUZZLE_CLASS.matcher(text()).find());
    }

    boolean speaksOfParts() {
        return text().contains("part1") || text().contains("Puzzle");
    }

    /** Tells whether it would be a plain day, if only its path named one. */
    boolean lacksDate() {
        return day == null
                && Pattern.compile("(?<!abstract )class\\s[^;]*\\bpart1\\(")
                        .matcher(text())
                        .find()
                && !text().contains("abstract class");
    }

    Optional<Reply.Info> presumed() {
        if (day == null || !isDated()) {
            return Optional.empty();
        }
        if (!text().contains("Puzzle")) {
            return Optional.of(new Reply.Info(day, stem));
        }
        List<MatchResult> infos = INFO.matcher(text()).results().toList();
        return infos.size() == 1
                        && day.toString()
                                .equals(infos.get(0).group(1) + "/"
                                        + infos.get(0).group(2))
                ? Optional.of(new Reply.Info(day, infos.get(0).group(3)))
                : Optional.empty();
    }

    /** {@code 2022/Day12.java} is a day whatever it holds; {@code 2022/12/Hill.java} may be that day's helper. */
    private boolean isDated() {
        return day != null && (isNamedAfter(day) || speaksOfParts());
    }

    private boolean isNamedAfter(Day date) {
        String name = stem.toLowerCase(Locale.ROOT);
        return name.endsWith(date.fill("day{dd}")) || name.endsWith(date.fill("day{day}"));
    }

    private String text() {
        if (text == null) {
            try {
                text = file.read();
            } catch (PluginException reportedWhenCompiled) {
                text = "";
            }
        }
        return text;
    }
}
