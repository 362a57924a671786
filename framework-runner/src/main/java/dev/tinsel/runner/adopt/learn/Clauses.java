package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.recipe.Launch;
import dev.tinsel.runner.source.methods.Call;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.NamePattern;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes what an item must say after its {@code #?} to do for every day what was done for one. */
final class Clauses {
    /** A pair, a placeholder, or a word of a name. */
    private static final Pattern PIECE = Pattern.compile("\\{[^}]*}|\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})");

    /** The words of a class's name that are not the puzzle's title. */
    private static final Pattern HABIT =
            Pattern.compile("(?i)\\{.*|tests?|d|day|part|main|app|solver|solution|puzzle|problem|task|aoc");

    private Clauses() {}

    /**
     * Returns {@code like} clauses for the calls of the two parts, the most general first.
     *
     * @param isOwn tells whether a test's name, or a word of it, is this day's own, so that no other day has it
     */
    static List<String> like(Call first, Call second, Day day, Predicate<String> isOwn) {
        String type = pair(first, second, call -> call.className().replaceFirst(".*\\.", ""));
        String dated = DayNames.withPlaceholders(type, day);
        String untitled = PIECE.matcher(dated)
                .replaceAll(piece -> HABIT.matcher(piece.group()).matches() ? "$0" : "*")
                .replaceAll("\\*[*_]*", "*");
        String method = pair(first, second, Call::method)
                .replaceAll("(?i)(day_?)0?" + day.day() + "(?![\\d{])(?![^{]*})", "$1{day}");
        String call = arguments(first, second, Call::constructorArguments, day) + "#" + method
                + arguments(first, second, Call::arguments, day);
        String setup = pair(first, second, one -> String.join(" ", one.before()));
        String whole = call + (setup.isEmpty() ? "" : " after " + setup);
        Stream<String> anyTests = isOwn.test(first.method()) ? anyTests(first, second, isOwn) : Stream.empty();
        return Stream.concat(
                        anyTests.map(untitled::concat),
                        Stream.of(untitled + call, untitled + whole, dated + whole, type + whole))
                .distinct()
                .map(shape -> " like " + shape)
                .toList();
    }

    /** Leaves the tests to the rules, or else picks them by a word that both have and other days use too. */
    private static Stream<String> anyTests(Call first, Call second, Predicate<String> isOwn) {
        Stream<String> shared = PIECE.matcher(first.method())
                .results()
                .map(MatchResult::group)
                .filter(word -> second.method().contains(word) && !isOwn.test(word));
        return Stream.concat(Stream.of("#*"), shared.map(word -> "#*" + word + "*"));
    }

    private static String arguments(Call first, Call second, Function<Call, List<String>> which, Day day) {
        String both = pair(first, second, call -> Launch.inBrackets(which.apply(call)));
        return Pattern.compile("(?<=[( ]|day=)\\d+(?=[ )])(?![^{]*})")
                .matcher(both)
                .replaceAll(number -> withDate(number.group(), day));
    }

    private static String withDate(String word, Day day) {
        return word.matches("0?" + day.day()) ? "{day}" : word.equals(day.fill("{year}")) ? "{year}" : word;
    }

    private static String pair(Call first, Call second, Function<Call, String> text) {
        return NamePattern.pair(text.apply(first), text.apply(second));
    }
}
