package dev.tinsel.runner.core.catalog;

import dagger.Lazy;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import javax.inject.Inject;

/** Reads a day as people type it, be it one that they have not written yet. */
public final class DayArguments {
    private static final String NUMBER = "(?i)(?:d|day)?[ _-]?(\\d\\d?)";

    private final EventCalendar calendar;

    private final Lazy<Discovery> discovery;

    @Inject
    DayArguments(EventCalendar calendar, Lazy<Discovery> discovery) {
        this.calendar = calendar;
        this.discovery = discovery;
    }

    /** Returns the days that some {@link #joined} words mean. Only a name that is no single day needs the plugins. */
    public Set<Day> daysOf(List<String> names) {
        Optional<Day> day = names.size() == 1 ? dayOf(names.get(0)) : Optional.empty();
        return day.map(Set::of).orElseGet(() -> discovery.get().daysCalled(names));
    }

    /** Reads what {@link #dateOf} does, or a number such as {@code 10} or {@code day10}: that day of the user's latest year. */
    public Optional<Day> dayOf(String word) {
        OptionalInt number = numberOf(word.strip());
        return number.isEmpty()
                ? dateOf(word)
                : discovery.get().ownDays().stream()
                        .max(Comparator.naturalOrder())
                        .map(latest -> new Day(latest.year(), number.getAsInt()));
    }

    /** Reads {@code 2022/24}, {@code 2022/day24}, {@code y22d24}, a puzzle's URL, a path with both, or {@code today}. */
    public Optional<Day> dateOf(String word) {
        String name = word.strip().toLowerCase(Locale.ROOT);
        Optional<Day> plain = Day.parse(name);
        if (plain.isPresent()) {
            return plain;
        }
        if (name.equals("today")) {
            return Optional.of(calendar.today()
                    .orElseThrow(
                            () -> new UserError("No puzzle unlocked today; the next is " + calendar.next() + ".")));
        }
        String path = name.replaceFirst("[#?].*", "").replaceFirst("^y(\\d\\d)(?=\\D?d)", "20$1");
        boolean spelt = path.matches("(y|year|aoc)?[ _-]?\\d{4}([ ._/-]*(d|day)[ _-]?|[ ._])\\d\\d?");
        return spelt || path.matches(".*([/\\\\].*|\\.(java|kt|txt))") ? DayNames.inPath(path) : Optional.empty();
    }

    /** Reads {@code 24}, {@code d24} or {@code day24}. */
    public static OptionalInt numberOf(String word) {
        return word.matches(NUMBER)
                ? OptionalInt.of(Integer.parseInt(word.replaceFirst(NUMBER, "$1")))
                : OptionalInt.empty();
    }

    /** Makes one word of a year and each number that follows it, so {@code 2022 24} is {@code 2022/24}. */
    public static List<String> joined(List<String> words) {
        return joined(words, day -> true);
    }

    /** After a year, {@code day24} is a name of its own unless that year has such a day. */
    static List<String> joined(List<String> words, Predicate<Day> exists) {
        List<String> names = new ArrayList<>();
        int year = 0;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i).strip();
            if (word.equalsIgnoreCase("day")
                    && i + 1 < words.size()
                    && words.get(i + 1).matches("\\d\\d?")) {
                word = words.get(++i);
            }
            OptionalInt number = year > 0 ? numberOf(word) : OptionalInt.empty();
            Day day = new Day(year, number.orElse(0));
            if (number.isPresent() && (Character.isDigit(word.charAt(0)) || exists.test(day))) {
                names.remove(Integer.toString(year));
                names.add(day.toString());
            } else {
                year = word.matches("\\d{4}") ? Integer.parseInt(word) : 0;
                names.add(word);
            }
        }
        return names;
    }
}
