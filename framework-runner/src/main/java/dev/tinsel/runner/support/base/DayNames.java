package dev.tinsel.runner.support.base;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the year and the day in what people call their files and classes. */
public final class DayNames {
    private static final Pattern FULL_YEAR = Pattern.compile("(?<!\\d)20\\d\\d(?!\\d)");

    /** The labels that can mean nothing but a day, the surer first: {@code Day12}, {@code d12}; {@code 12}, {@code Task12}. */
    private static final List<Pattern> SURE_DAYS = List.of(
            Pattern.compile("(?i)(?:day|(?<![a-z])d)[ _/-]?(\\d\\d?)(?!\\d)"),
            Pattern.compile("(?i)(?:^|[/._ -]|task|puzzle|problem|solution)(\\d\\d?)(?![\\da-z])"));

    private DayNames() {}

    /** Reads {@code 2022/Day12.java} or {@code 2022/12/Hill.java}, but no day in {@code 2022/Vec2.java}. */
    public static Optional<Day> inPath(String path) {
        if (!path.contains("20")) {
            return Optional.empty();
        }
        String rest = FULL_YEAR.matcher(path.replace('\\', '/')).replaceAll("_");
        return dated(path, numberIn(rest, SURE_DAYS, true));
    }

    /** Reads the name of a class that is known to be a day, so that any number in it will do. */
    public static Optional<Day> inClassName(String name) {
        String rest = FULL_YEAR.matcher(name).replaceAll("_");
        OptionalInt number = numberIn(rest, List.of(SURE_DAYS.get(0), Loose.LAST_NUMBER), true);
        return dated(name, number.isPresent() ? number : likelyDay(name));
    }

    /** Reads a year also from {@code aoc22} or {@code 202204}. */
    public static OptionalInt likelyYear(String name) {
        OptionalInt year = numberIn(name, List.of(Loose.YEAR), true);
        return year.isPresent() && year.getAsInt() < 100 ? OptionalInt.of(2000 + year.getAsInt()) : year;
    }

    /** Reads a day from the many more labels that projects use, such as {@code Dec04} or {@code DayFour}. */
    public static OptionalInt likelyDay(String name) {
        String rest = Loose.YEAR.matcher(name).replaceAll("@");
        Optional<MatchResult> spelt = speltDay(rest);
        if (spelt.isPresent()) {
            return OptionalInt.of(DayWords.numberOf(spelt.get().group(1)));
        }
        return numberIn(rest, Loose.DAYS, false).stream()
                .filter(DayNames::isDay)
                .findFirst();
    }

    /**
     * Writes placeholders for a day's date in a class's name. A number stays if it is a part's or a version's, stands in a pair
     * such as <code>{1|2}</code>, or is that of {@code MD5}.
     */
    public static String withPlaceholders(String className, Day day) {
        String number = "(?<!\\d|[Pp]art|\\dP|\\bv|V|MD)0?" + day.day() + "(?!\\d|[^{]*})";
        return Stream.of(withYearPlaceholder(className, day.year()).split("\\.", -1))
                .map(name -> withWordPlaceholder(name.replaceFirst(number, "{day}"), day))
                .collect(Collectors.joining("."));
    }

    /** Finds a label such as {@code DayFour}, whose first group is the word, unless the name has one with digits. */
    public static Optional<MatchResult> speltDay(String name) {
        return Loose.DAYS.get(0).matcher(name).find()
                ? Optional.empty()
                : Loose.SPELT.matcher(name).results().findFirst();
    }

    /** Tells whether a number after some text is plainly a day, as one after {@code Day}, {@code dec_} or {@code d} is. */
    public static boolean endsInLabel(String text) {
        return Loose.LABEL_AT_END.matcher(text).find();
    }

    /** Blanks the years of four digits, and keeps the length. */
    public static String withoutYears(String name) {
        return name.replaceAll(Loose.LONG_YEAR, "____");
    }

    /** Puts a placeholder in the place of a year, wherever {@link #likelyYear} would read that one. */
    public static String withYearPlaceholder(String name, int year) {
        return Loose.YEAR
                .matcher(name)
                .replaceAll(found -> Integer.parseInt(found.group()) % 100 != year % 100
                        ? "$0"
                        : found.group().length() == 4 ? "{year}" : "{yy}");
    }

    private static String withWordPlaceholder(String name, Day day) {
        return speltDay(name)
                .filter(word -> DayWords.numberOf(word.group(1)) == day.day())
                .map(word -> name.substring(0, word.start(1)) + "{word}" + name.substring(word.end(1)))
                .orElse(name);
    }

    private static Optional<Day> dated(String name, OptionalInt day) {
        int year = 0;
        for (Matcher years = FULL_YEAR.matcher(name); years.find(); ) {
            year = Integer.parseInt(years.group());
        }
        return year > 0 && isDay(day.orElse(0)) ? Optional.of(new Day(year, day.getAsInt())) : Optional.empty();
    }

    /** Returns the number of the first label that matches: of its last match, or else of its first. */
    private static OptionalInt numberIn(String name, List<Pattern> labels, boolean last) {
        OptionalInt number = OptionalInt.empty();
        for (int i = 0; i < labels.size() && number.isEmpty(); i++) {
            for (Matcher found = labels.get(i).matcher(name); (last || number.isEmpty()) && found.find(); ) {
                number = OptionalInt.of(Integer.parseInt(found.group(1)));
            }
        }
        return number;
    }

    private static boolean isDay(int number) {
        return number >= 1 && number <= 25;
    }

    /** The labels that may mean a date. They are in a class of their own, so that a run does not compile them. */
    private static final class Loose {
        static final String LONG_YEAR = "(?<!\\d)20(?:1[5-9]|[2-4]\\d)(?=\\D|$|[0-2]\\d(?!\\d))";

        /** A foreign word for "day" must begin a word, since {@code Media1} is no day. */
        static final String LABEL = "(?i)(?:day|dec(?:ember)?|(?:(?<![a-z])|(?-i:(?=[A-Z])))(?:tag|dia|jour))[ _/.-]?";

        static final Pattern LABEL_AT_END = Pattern.compile(LABEL + "$|(?<![a-z])d[ _/.-]?$");

        static final Pattern YEAR = Pattern.compile(
                "(?i)(" + LONG_YEAR + "|(?<=aoc|aoc[_-]|\\by|year|year[_-]|advent)(?:1[5-9]|[2-4]\\d)(?=[/.d_]|$))");

        /** The surer first. An {@code @} stands where a year was. */
        static final List<Pattern> DAYS = Stream.of(
                        LABEL + "(\\d\\d?)(?!\\d)",
                        "(?i)(?:(?<![a-z])d[_-]?|(?<=^|[/.]|@[_-]?)_?)(\\d\\d?)(?=$|[/._ -]|[ab]\\b|p)",
                        "(?i)(?:task|puzzle|problem|solution|aoc|advent|challenge|exercise|input|door|code|data|\\bin|\\b[pq])[ _@-]*(\\d\\d?)(?!\\d)",
                        "(?<![\\d@])(?<![Pp]art|[Vv]|java|jdk|[Bb]ase)(\\d\\d)(?!\\d)")
                .map(Pattern::compile)
                .toList();

        /** The last number that is not a version or a part. */
        static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d|V|[Pp]art)(\\d\\d?)(?:\\D|V\\d|[Pp]art\\d)*$");

        static final Pattern SPELT = Pattern.compile("(?i)day[_ -]?" + DayWords.REGEX);
    }
}
