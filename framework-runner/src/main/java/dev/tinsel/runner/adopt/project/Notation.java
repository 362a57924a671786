package dev.tinsel.runner.adopt.project;

import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.adopt.recipe.Reading;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.base.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One item of the {@code solutions} setting:
 *
 * <pre>[CLASS via] CLASS[(ARGS)][#METHOD[(ARGS)]] [from FOLDER] [in FOLDER] [only DAYS] [except DAYS] [typing WORDS]
 * [without input]
 *     [like WAY] [reading WORDS] [at PLACE] [@YEAR]
 * </pre>
 *
 * <p>A pair such as <code>{1|2}</code> stands for its first word in part 1 and its second in part 2. With no pair, the
 * method solves the whole day. The method {@code ?} has Tinsel choose, among all the classes of a day that match.
 * It then prefers a way of some {@link Shape}, and may be told of a {@link Reading}.
 */
public final class Notation {
    /** In place of a method, it asks Tinsel to choose. */
    public static final String CHOOSE = "?";

    private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d");
    private static final Pattern PAIR = Pattern.compile("\\{([^{}|]*)\\|([^{}|]*)}");
    private static final String NAME = "[^\\s#()@|]+";
    private static final String AFTER_DAYS = "(?= (typing|without|like|reading|at) )";
    private static final Pattern GRAMMAR = Pattern.compile(
            "(?:(?<finder>" + NAME + ") +via +)?"
                    + "(?<class>" + NAME + ")(?:\\((?<made>[^()]*)\\))?#(?<method>" + NAME
                    + ")(?:\\((?<arguments>[^()]*)\\))?"
                    + "(?: +from +(?<from>.+?))?(?: +in +(?<in>.+?))?"
                    + "(?: +only(?<only>(?: +[\\d/]+)+))?(?: +except(?<except>(?: +[\\d/]+)+))?"
                    + "(?: +typing +(?<typing>.+?))?(?<without> +without +input)?"
                    + "(?: +like +(?<like>\\S+#.+?))?(?: +reading(?<reading> [^@]*?))?(?: +at +(?<at>\\d{1,3}))? *(?:@(?<year>\\d{4}))?");

    /**
     * What it says of one part, or of the whole day, with the placeholders still in it.
     *
     * @param finder the pattern of the classes that are days
     * @param place its root is the folder after {@code from}
     * @param via whether the call is to another class than the day's own
     */
    record Side(String finder, Place place, Call call, boolean via) {
        String outerFinder() {
            return outer(finder);
        }

        /** Returns the pattern of the top-level class, without its package. */
        String simpleFinder() {
            return outerFinder().substring(outerFinder().lastIndexOf('.') + 1);
        }

        /** Tells whether the names of its classes or of their folders hold the day. */
        boolean findsByDay() {
            return NamePattern.holdsDay(finder + place.root());
        }
    }

    private final String text;
    private final List<Side> sides = new ArrayList<>();
    private final List<String> only;
    private final List<String> except;
    private final boolean builtIn;
    private final int year;
    private final @Nullable Shape shape;
    private final Reading reading;

    /** Throws {@link UserError} if the text is no such item. */
    public Notation(String text) {
        this.text = text;
        String full = text.contains("#")
                ? text
                : text.replaceFirst("^(?:\\S+ +via +)?[^\\s(@]+(?:\\([^()]*\\))?", "$0#part{1|2}");
        Matcher first = side(full, "$1");
        Matcher second = PAIR.matcher(full).find() ? side(full, "$2") : first;
        shape = first.group("like") == null || second.group("like") == null
                ? null
                : new Shape(first.group("like"), second.group("like"));
        reading = new Reading(
                Stream.of(first, second)
                        .map(side -> String.join(" ", Call.words(side.group("reading"))))
                        .toList(),
                Stream.of(first, second)
                        .map(side -> Integer.valueOf(Objects.toString(side.group("at"), "0")))
                        .toList());
        String start = full.replaceFirst(" (like|reading|at) .*", "");
        if (shape != null && !chooses()) {
            throw new UserError("The solutions setting " + text
                    + " names its method, so it can hold no like. Write #? for the method.");
        }
        if (chooses() && (PAIR.matcher(start).find() || sides.get(0).via() || start.contains("("))) {
            throw new UserError("The solutions setting " + text + " leaves the entry to Tinsel, so it can hold no pair,"
                    + " via or arguments. Write it like aoc.Day{dd}*#?@2022, or name the method.");
        }
        only = Call.words(first.group("only"));
        except = Call.words(first.group("except"));
        builtIn = first.group("without") != null;
        String names = sides.get(0).finder() + " " + sides.get(0).place().root();
        int written = 0;
        for (Matcher years = YEAR.matcher(names + " " + first.group("year")); years.find(); ) {
            written = Integer.parseInt(years.group());
        }
        year = first.group("year") == null ? written : Integer.parseInt(first.group("year"));
        if ((year == 0 && !NamePattern.holdsYear(names))
                || (!NamePattern.holdsDay(full) && only.isEmpty() && !chooses())) {
            throw new UserError("The solutions setting " + text + " must hold a day, as {dd} or {day}, and a"
                    + " year: {year}, {yy} or the year itself. For names without one, add it: aoc.Day{dd}@2022");
        }
    }

    /** A nested class has no source file of its own, so among sources it is found by the class around it. */
    static String outer(String className) {
        return className.indexOf('$') > 0 ? className.substring(0, className.indexOf('$')) : className;
    }

    List<Side> sides() {
        return sides;
    }

    /** Returns the year of the names that hold none. */
    int year() {
        return year;
    }

    /** Returns the way that it prefers. A day that has none such is left to the later items. */
    @Nullable
    Shape shape() {
        return shape;
    }

    public Reading reading() {
        return reading;
    }

    /** Returns an item for the same days that leaves it all to Tinsel. */
    public Notation choosing() {
        String where = text.replaceFirst(" +(like|reading|at) .*| *@\\d{4}$", "")
                .replaceFirst(".*?(?= (from|in|only|except|typing|without) |$)", "");
        String finder = sides.get(0).finder();
        String classes = chooses() ? finder : finder.replaceFirst("(.*\\{(dd|day|word)}).*", "$1*");
        String item = classes + "#" + CHOOSE + PAIR.matcher(where).replaceAll("$1");
        return new Notation(NamePattern.holdsYear(item) ? item : item + " @" + year);
    }

    /** Returns an item that has a shape or a reading, for one of its days alone. */
    public Notation onlyFor(Day day) {
        return new Notation(text.replaceFirst("( (only|except)( [\\d/]+)+)*" + AFTER_DAYS, " only " + day));
    }

    /** Returns an item that has a shape or a reading, without some of its days. */
    public Notation except(List<Day> days) {
        String words = days.stream().map(day -> " " + day).collect(Collectors.joining());
        String clause = except.isEmpty() && !days.isEmpty() ? " except" + words : words;
        return new Notation(text.replaceFirst(AFTER_DAYS, clause));
    }

    /** Returns it with one more clause, unless that cannot be written, as a pair with a placeholder in it cannot. */
    public Optional<Notation> and(String clause) {
        String start = text.replaceFirst(" *@\\d{4}$", "");
        String end = start.equals(text) ? "" : " @" + year;
        try {
            return Optional.of(new Notation(start + clause + end));
        } catch (UserError unreadable) {
            return Optional.empty();
        }
    }

    public boolean chooses() {
        return sides.get(0).call().method().equals(CHOOSE);
    }

    /** Tells whether the same classes stand for all of its days. */
    boolean servesManyDays() {
        return only.size() != 1 && !sides.get(0).findsByDay();
    }

    boolean hasBuiltInInput() {
        return builtIn;
    }

    public boolean listsItsDays() {
        return !only.isEmpty();
    }

    /** Tells whether {@code only} and {@code except} let it have a day. Day 0 is what people call their template. */
    boolean covers(Day day) {
        return day.day() > 0 && (only.isEmpty() || lists(only, day)) && !lists(except, day);
    }

    @Override
    public String toString() {
        return text;
    }

    private Matcher side(String full, String word) {
        String own = PAIR.matcher(full).replaceAll(word);
        Matcher parts = GRAMMAR.matcher(own);
        if (!parts.matches()
                || new Day(2022, 1).fill(own).replace(Call.FILE, "").contains("{")) {
            throw new UserError("The solutions setting " + text + " cannot be read. Write it like aoc.Day{dd}@2022,"
                    + " aoc.y{year}.Day{dd}#solve{A|B} or Day{day}#main@2022; docs/your-project.md has the rest.");
        }
        Place place = new Place(
                Objects.toString(parts.group("from"), "").replace('\\', '/'),
                Objects.toString(parts.group("in"), "").replace('\\', '/'),
                Call.words(parts.group("typing")));
        Call call = new Call(
                parts.group("class"),
                Call.words(parts.group("made")),
                parts.group("method"),
                Call.words(parts.group("arguments")));
        String finder = parts.group("finder");
        sides.add(new Side(finder == null ? call.className() : finder, place, call, finder != null));
        return parts;
    }

    private static boolean lists(List<String> days, Day day) {
        return days.contains(Integer.toString(day.day()))
                || days.contains(day.toString())
                || days.contains(day.fill("{dd}"));
    }
}
