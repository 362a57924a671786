package dev.tinsel.runner.base;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the year and day in what people call their files and classes. */
public final class DayNames {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d(?!\\d)");
    private static final Pattern LABELLED = Pattern.compile("(?i)(?:day|(?<![a-z])d)[ _/-]?(\\d\\d?)(?!\\d)");
    private static final Pattern ALONE =
            Pattern.compile("(?i)(?:^|[/._ -]|task|puzzle|problem|solution)(\\d\\d?)(?![\\da-z])");
    /** The last number that is not a version or a part. */
    private static final Pattern ANY = Pattern.compile("(?<!\\d|V|[Pp]art)(\\d\\d?)(?:\\D|V\\d|[Pp]art\\d)*$");

    private DayNames() {}

    /** Reads {@code 2022/Day12.java} or {@code 2022/12/Hill.java}, but no day in {@code 2022/Vec2.java}. */
    public static Optional<Day> inPath(String path) {
        return path.contains("20") ? find(path.replace('\\', '/'), LABELLED, ALONE) : Optional.empty();
    }

    /** Reads the name of a class that is known to be a day, so that any number in it will do. */
    public static Optional<Day> inClassName(String name) {
        return find(name, LABELLED, ANY, ALONE);
    }

    private static Optional<Day> find(String name, Pattern... days) {
        int year = last(YEAR.matcher(name), 0);
        String rest = YEAR.matcher(name).replaceAll("_");
        for (Pattern pattern : days) {
            int day = last(pattern.matcher(rest), 1);
            if (year > 0 && day >= 0) {
                return day >= 1 && day <= 25 ? Optional.of(new Day(year, day)) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static int last(Matcher numbers, int group) {
        int last = -1;
        while (numbers.find()) {
            last = Integer.parseInt(numbers.group(group));
        }
        return last;
    }
}
