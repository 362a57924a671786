package dev.tinsel.runner.host.loading;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.host.PluginException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code solutions} setting such as {@code aoc.y{year}.Day{dd}}, in which {@code *} stands for part of a name. */
final class NamePattern {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d");

    private final String text;
    private final Pattern regex;

    NamePattern(String text) {
        this.text = text;
        boolean hasYear = text.contains("{year}")
                || text.contains("{yy}")
                || YEAR.matcher(text).find();
        if (!hasYear || !(text.contains("{dd}") || text.contains("{day}"))) {
            throw new PluginException("The solutions setting " + text + " must hold a day, as {dd} or {day}, and a"
                    + " year: {year}, {yy} or the year itself. For names without one, add it: aoc.Day{dd}@2022");
        }
        String quoted = Pattern.quote(text.replaceFirst("@\\d{4}$", "")).replace("*", "\\E[^.$]*\\Q");
        regex = Pattern.compile(group(
                group(quoted, "y", "{year}", "\\d{4}", "{yy}", "\\d\\d"), "d", "{dd}", "\\d\\d", "{day}", "\\d\\d?"));
    }

    Optional<Day> dayOf(String className) {
        Matcher match = regex.matcher(className);
        if (!match.matches()) {
            return Optional.empty();
        }
        int year = Integer.parseInt(regex.pattern().contains("(?<y>") ? match.group("y") : literalYear());
        int day = Integer.parseInt(match.group("d"));
        // Day 0 is what people call their template.
        return day == 0 ? Optional.empty() : Optional.of(new Day(year < 100 ? 2000 + year : year, day));
    }

    private String literalYear() {
        return YEAR.matcher(text)
                .results()
                .reduce((first, last) -> last)
                .orElseThrow()
                .group();
    }

    /** Replaces two placeholders by their expressions; the first to occur becomes a named group. */
    private static String group(
            String quoted, String name, String one, String oneRegex, String other, String otherRegex) {
        return quoted.replace(one, "\\E(?<" + name + "?>" + oneRegex + ")\\Q")
                .replace(other, "\\E(?<" + name + "?>" + otherRegex + ")\\Q")
                .replaceFirst("<" + name + "\\?>", "<" + name + ">")
                .replace("<" + name + "?>", ":");
    }
}
