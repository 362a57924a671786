package dev.tinsel.runner.base;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name with placeholders, such as {@code aoc.y{year}.Day{dd}}, in which {@code *} stands for part of one word. */
public final class NamePattern {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(year|yy|dd|day)}|\\*");

    private final Pattern regex;
    private int yearGroup;
    private int dayGroup;

    public NamePattern(String text) {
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
                        default -> "([^.$/:]*?)";
                    });
            yearGroup = yearGroup == 0 && name.startsWith("{y") ? group : yearGroup;
            dayGroup = dayGroup == 0 && name.startsWith("{d") ? group : dayGroup;
        }
        regex = Pattern.compile(built + Pattern.quote(text.substring(end)));
    }

    public static boolean holdsDay(String text) {
        return text.contains("{dd}") || text.contains("{day}");
    }

    public static boolean holdsYear(String text) {
        return text.contains("{year}") || text.contains("{yy}");
    }

    /** Returns the date in a name that matches. It has the year or day of another where the pattern has none. */
    public Optional<Day> dayOf(String name, Day otherwise) {
        Matcher match = regex.matcher(name);
        if (!match.matches()) {
            return Optional.empty();
        }
        int year = yearGroup == 0 ? otherwise.year() : Integer.parseInt(match.group(yearGroup));
        int day = dayGroup == 0 ? otherwise.day() : Integer.parseInt(match.group(dayGroup));
        return Optional.of(new Day(year < 100 ? 2000 + year : year, day));
    }
}
