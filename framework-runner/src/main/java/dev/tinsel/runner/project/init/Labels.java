package dev.tinsel.runner.project.init;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.DayNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns names into patterns of the {@code solutions} notation, with placeholders for a date and pairs for the parts. */
final class Labels {
    private static final List<List<String>> PARTS = Stream.of(
                    "1 2",
                    "One Two",
                    "one two",
                    "ONE TWO",
                    "First Second",
                    "first second",
                    "Silver Gold",
                    "silver gold",
                    "Easy Hard",
                    "easy hard",
                    "I II",
                    "A B",
                    "a b")
            .map(pair -> List.of(pair.split(" ", -1)))
            .toList();
    private static final Pattern SECOND = Pattern.compile("(?i)_?(?:part|pt?|star|task)?_?(?:0?2|two|b|ii)$");

    private Labels() {}

    /** Returns the ways to write a name with placeholders for its date. Of several like numbers, any may be no day. */
    static List<String> patternsOf(String name, Day day) {
        String dated = DayNames.withYearPlaceholder(name, day.year());
        List<String> patterns = new ArrayList<>(List.of(""));
        Matcher numbers = Pattern.compile("(?<![\\d|]|[Pp]art|\\{)0?" + day.day() + "(?![\\d|])")
                .matcher(dated);
        boolean several = numbers.results().count() > 1;
        int end = 0;
        for (numbers.reset(); numbers.find(); ) {
            String before = dated.substring(end, numbers.start());
            List<String> ways = new ArrayList<>(
                    day.day() > 9
                            ? List.of("{dd}", "{day}")
                            : List.of(numbers.group().length() == 2 ? "{dd}" : "{day}"));
            ways.addAll(several ? List.of(numbers.group()) : List.of());
            patterns = patterns.stream()
                    .flatMap(head -> ways.stream().map(way -> head + before + way))
                    .limit(64)
                    .toList();
            end = numbers.end();
        }
        String tail = dated.substring(end);
        return patterns.stream().map(head -> head + tail).toList();
    }

    /** Returns the names that the twin of something for part 1 may have, by its last marks first. */
    static List<String> secondsOf(String first) {
        return swapped(first, 0, 1);
    }

    /** Returns the names that the twin of something for part 2 may have, perhaps with no mark at all. */
    static List<String> firstsOf(String second) {
        List<String> firsts = new ArrayList<>(swapped(second, 1, 0));
        firsts.add(SECOND.matcher(second).replaceFirst(""));
        firsts.removeIf(first -> first.equals(second) || first.isEmpty());
        return firsts;
    }

    /** Writes two names as one, such as <code>solve{A|B}</code>. */
    static String pair(String first, String second) {
        if (first.equals(second)) {
            return first;
        }
        int start = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        int end = 0;
        while (end < Math.min(first.length(), second.length()) - start
                && first.charAt(first.length() - 1 - end) == second.charAt(second.length() - 1 - end)) {
            end++;
        }
        return first.substring(0, start) + "{" + first.substring(start, first.length() - end) + "|"
                + second.substring(start, second.length() - end) + "}" + first.substring(first.length() - end);
    }

    private static List<String> swapped(String name, int from, int to) {
        List<String> twins = new ArrayList<>();
        for (List<String> marks : PARTS) {
            String mark = marks.get(from);
            for (int at = name.lastIndexOf(mark); at >= 0; at = name.lastIndexOf(mark, at - 1)) {
                String before = name.substring(0, at);
                String after = name.substring(at + mark.length());
                boolean starts = !Character.isLowerCase(mark.charAt(0)) || before.matches("(?i)|.*([^a-z]|part)");
                if (starts && !after.matches("[a-z\\d].*")) {
                    twins.add(before + marks.get(to) + after);
                }
            }
        }
        return twins;
    }
}
