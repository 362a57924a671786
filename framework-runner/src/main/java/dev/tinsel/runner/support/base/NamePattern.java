package dev.tinsel.runner.support.base;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A name with placeholders for a date and with stars, such as {@code aoc.y{year}.Day{dd}*}. A star stands for any part
 * of one name.
 */
public final class NamePattern {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(year|yy|dd|day|word)}|\\*");

    private final Pattern regex;
    private int yearGroup;
    private int dayGroup;

    private NamePattern(String text, String starRegex, int flags) {
        StringBuilder built = new StringBuilder();
        Matcher placeholders = PLACEHOLDER.matcher(text);
        int end = 0;
        for (int group = 1; placeholders.find(); group++) {
            built.append(Pattern.quote(text.substring(end, placeholders.start())));
            end = placeholders.end();
            String name = placeholders.group();
            built.append(
                    switch (name) {
                        case "{year}" -> "(\\d{4})";
                        case "{yy}", "{dd}" -> "(\\d\\d)";
                        case "{day}" -> "(\\d\\d?)";
                        case "{word}" -> DayWords.REGEX;
                        default -> starRegex;
                    });
            yearGroup = yearGroup == 0 && name.startsWith("{y") ? group : yearGroup;
            dayGroup = dayGroup == 0 && holdsDay(name) ? group : dayGroup;
        }
        regex = Pattern.compile(built + Pattern.quote(text.substring(end)), flags);
    }

    /** Makes a pattern for classes. A star stays within one package's or class's name. */
    public static NamePattern ofClass(String text) {
        return new NamePattern(text, "([^.$/:]*?)", 0);
    }

    /** Makes a pattern for all the classes of a day. Case does not count. A star reaches into packages, but never continues a number. */
    public static NamePattern ofFamily(String text) {
        return new NamePattern(text, "(?!(?<=\\d)\\d)([^$:]*?)", Pattern.CASE_INSENSITIVE);
    }

    /** Writes two names as one, such as <code>solve{A|B}</code>. No word is split. */
    public static String pair(String first, String second) {
        int start = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        if (start < 0) {
            return first;
        }
        while (isInWord(first, start) || isInWord(second, start)) {
            start--;
        }
        int end = 0;
        while (end < Math.min(first.length(), second.length()) - start
                && first.charAt(first.length() - 1 - end) == second.charAt(second.length() - 1 - end)) {
            end++;
        }
        while (isInWord(first, first.length() - end) || isInWord(second, second.length() - end)) {
            end--;
        }
        return first.substring(0, start) + "{" + first.substring(start, first.length() - end) + "|"
                + second.substring(start, second.length() - end) + "}" + first.substring(first.length() - end);
    }

    /** Makes a pattern for the name of a file. A star never continues a number, so {@code day1*} is not {@code day12}. */
    public static NamePattern ofFile(String text) {
        return new NamePattern(text, "(?!(?<=\\d)\\d)(.*)(?<!\\d(?=\\d))", 0);
    }

    /** Tells whether a text has a placeholder or a star. */
    public static boolean isPattern(String text) {
        return text.contains("*") || holdsDay(text) || holdsYear(text);
    }

    public static boolean holdsDay(String text) {
        return text.contains("{dd}") || text.contains("{day}") || text.contains("{word}");
    }

    public static boolean holdsYear(String text) {
        return text.contains("{year}") || text.contains("{yy}");
    }

    public boolean matches(String name) {
        return regex.matcher(name).matches();
    }

    /**
     * Returns the date in a name that matches.
     *
     * @param otherwise gives the year or the day, where the pattern has no placeholder for it
     */
    public Optional<Day> dayOf(String name, Day otherwise) {
        Matcher match = regex.matcher(name);
        if (!match.matches()) {
            return Optional.empty();
        }
        int year = yearGroup == 0 ? otherwise.year() : Integer.parseInt(match.group(yearGroup));
        int day = dayGroup == 0 ? otherwise.day() : numberOf(match.group(dayGroup));
        return Optional.of(new Day(year < 100 ? 2000 + year : year, day));
    }

    private static int numberOf(String day) {
        return Character.isDigit(day.charAt(0)) ? Integer.parseInt(day) : DayWords.numberOf(day);
    }

    /** Tells whether a place in a name lies between two letters of one word. */
    private static boolean isInWord(String name, int at) {
        return at > 0
                && at < name.length()
                && Character.isLetter(name.charAt(at - 1))
                && Character.isLowerCase(name.charAt(at));
    }
}
