package dev.tinsel.runner.adopt.recipe;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Where the answers stand in what a day prints, as an item says with {@code reading} and {@code at}.
 *
 * @param labels for each part, the words before its value, or nothing
 * @param places for each part, which of the printed values it is, counted back from the last as 1; or 0
 */
public record Reading(List<String> labels, List<Integer> places) {
    public static final Reading USUAL = new Reading(List.of("", ""), List.of(0, 0));

    private static final int MOST_WORDS = 3;

    /** It says that a lone value is part 1, and nothing of a day that prints more. */
    private static final List<Integer> LONE_PART_1 = List.of(1, 0);

    /** Puts values in the order of the output. Within a line they come with the likeliest first. */
    public static List<Doubt.Value> asPrinted(List<Doubt.Value> values) {
        List<String> lines = values.stream().map(Doubt.Value::line).toList();
        return values.stream()
                .sorted(Comparator.comparing((Doubt.Value value) -> lines.lastIndexOf(value.line()))
                        .thenComparing(value -> value.line().lastIndexOf(value.text())))
                .toList();
    }

    /** Returns the last words before a value in its line. Of the numbers, only those count that may be the part. */
    public static String labelOf(Doubt.Value value) {
        String start = value.line().substring(0, Math.max(0, value.line().lastIndexOf(value.text())));
        List<String> words = Pattern.compile("\\p{L}+|(?<![\\d:])[12](?!\\d)")
                .matcher(start.toLowerCase(Locale.ROOT).replaceAll("(?<=day)\\W*\\d+|\\d+\\.(?=[12]\\b)", " "))
                .results()
                .map(MatchResult::group)
                .toList();
        return String.join(" ", words.subList(Math.max(0, words.size() - MOST_WORDS), words.size()));
    }

    /**
     * Picks among the values of a guess. Labels make an answer of it only if they are the project's habit, which one word of a
     * day's own is not: a whole day must print both, and a part its number or the same as the other. A place is always a guess.
     *
     * @param values gives all that a part's answer may be
     */
    public Parts.Outcome pick(
            Parts.Outcome outcome, int part, boolean wholeDay, IntFunction<List<Doubt.Value>> values) {
        if (outcome.doubt() == null || (labels.equals(USUAL.labels) && places.equals(USUAL.places))) {
            return outcome;
        }
        List<Doubt.Value> all = asPrinted(values.apply(part));
        if (wholeDay && places.equals(LONE_PART_1)) {
            Answer lone = part == 1 && all.size() == 1 ? Answer.of(all.get(0).text()) : Answer.noSuchPart();
            return all.size() == 1 ? Parts.Outcome.of(lone).doubted(outcome.doubt()) : outcome;
        }
        Optional<String> labelled = labelled(part, all);
        boolean alike = labels.get(0).equals(labels.get(1));
        if (labelled.isPresent()
                && (wholeDay
                        ? !alike && labelled(3 - part, values.apply(3 - part)).isPresent()
                        : alike || labels.get(part - 1).contains(Integer.toString(part)))) {
            return Parts.Outcome.of(Answer.of(labelled.get()));
        }
        int at = all.size() - places.get(part - 1);
        return at < 0 || at >= all.size()
                ? outcome
                : Parts.Outcome.of(Answer.of(all.get(at).text())).doubted(outcome.doubt());
    }

    private Optional<String> labelled(int part, List<Doubt.Value> values) {
        String label = labels.get(part - 1);
        List<String> found = values.stream()
                .filter(value -> !label.isEmpty() && labelOf(value).equals(label))
                .map(Doubt.Value::text)
                .toList();
        return found.size() == 1 && !Doubt.isPlaceholder(found.get(0)) ? Optional.of(found.get(0)) : Optional.empty();
    }
}
