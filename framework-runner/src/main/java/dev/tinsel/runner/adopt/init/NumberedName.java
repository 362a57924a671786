package dev.tinsel.runner.adopt.init;

import dev.tinsel.runner.support.base.DayNames;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A name with the place of its day in it.
 *
 * @param start where the number or its word starts
 * @param end where that ends
 */
record NumberedName(String name, int start, int end, int day) {
    private static final int LEAST_FAMILY = 3;
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)([01]?\\d|2[0-5])(?!\\d)");

    /**
     * Finds the day in each of some names that has one. A number after a label such as "day" is one. Any other is judged by
     * its family, the names that are the same up to it: so {@code AOC25} is a day where {@code AOC01} stands beside it.
     */
    static Map<String, NumberedName> among(Collection<String> names) {
        Map<String, List<NumberedName>> numbers = new LinkedHashMap<>();
        names.forEach(name -> numbers.put(name, numbersIn(name)));
        Map<String, List<NumberedName>> families =
                numbers.values().stream().flatMap(List::stream).collect(Collectors.groupingBy(NumberedName::family));
        Map<String, Long> sizes = new HashMap<>();
        families.forEach((family, members) -> sizes.put(family, isOfDays(members) ? daysIn(members) : 0));
        // A number above a labelled day is something else, such as the year in "year21/Day3".
        numbers.values().stream()
                .filter(all -> all.stream().anyMatch(NumberedName::isLabelled))
                .forEach(all -> all.forEach(number -> sizes.remove(number.family())));
        ToLongFunction<NumberedName> size = number -> sizes.getOrDefault(number.family(), 0L);
        long labelled = daysIn(numbers.values().stream()
                .flatMap(List::stream)
                .filter(NumberedName::isLabelled)
                .toList());
        Map<String, NumberedName> found = new LinkedHashMap<>();
        numbers.forEach((name, all) -> all.stream()
                .filter(NumberedName::isLabelled)
                .findFirst()
                .or(() -> all.stream()
                        .filter(number -> size.applyAsLong(number) > Math.min(labelled, LEAST_FAMILY - 1))
                        .max(Comparator.comparingLong(size)))
                // Day 0 is what people call their template.
                .filter(number -> number.day > 0)
                .ifPresent(number -> found.put(name, number)));
        return found;
    }

    OptionalInt year() {
        return DayNames.likelyYear(name.substring(0, start) + "_" + name.substring(end));
    }

    /** Returns what comes before the day, with a placeholder for its year. */
    String before() {
        return withYearPlaceholder(name.substring(0, start) + "_").replaceFirst("_$", "");
    }

    String after() {
        return withYearPlaceholder(name.substring(end));
    }

    /** Returns the day as it is written. */
    String number() {
        return name.substring(start, end);
    }

    boolean isSpelt() {
        return !Character.isDigit(name.charAt(start));
    }

    private String withYearPlaceholder(String text) {
        return year().isPresent() ? DayNames.withYearPlaceholder(text, year().getAsInt()) : text;
    }

    private static List<NumberedName> numbersIn(String name) {
        return DayNames.speltDay(name)
                .map(word -> List.of(new NumberedName(
                        name,
                        word.start(1),
                        word.end(1),
                        DayNames.likelyDay(word.group()).orElseThrow())))
                .orElseGet(() -> NUMBER.matcher(DayNames.withoutYears(name))
                        .results()
                        .map(number ->
                                new NumberedName(name, number.start(), number.end(), Integer.parseInt(number.group())))
                        .toList());
    }

    private String family() {
        return DayNames.withoutYears(name).substring(0, start).toLowerCase(Locale.ROOT);
    }

    boolean isLabelled() {
        return DayNames.endsInLabel(name.substring(0, start));
    }

    /** {@code Tuple2} to {@code Tuple5} are none, since days are counted from 1. */
    private static boolean isOfDays(List<NumberedName> family) {
        boolean counted = daysIn(family) >= LEAST_FAMILY && family.stream().anyMatch(number -> number.day == 1);
        return counted
                || family.stream()
                        .anyMatch(number -> DayNames.likelyDay(number.name).orElse(-1) == number.day);
    }

    private static long daysIn(List<NumberedName> numbers) {
        return numbers.stream().map(NumberedName::day).distinct().count();
    }
}
