package dev.tinsel.runner.adopt.choice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The name of a method or class that marks it as one of the parts, such as {@code solvePartOne} or {@code Day02b}.
 *
 * @param stem its words without the mark, which the other part's name shares
 * @param sure whether it says nothing but that it solves that part, as {@code parsePart1} does not
 */
record PartName(int part, List<String> stem, boolean sure) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\W_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
            + "|(?<=\\D)(?=\\d)|(?<=\\d)(?=\\D)|(?i:(?<=part)(?=(one|two|a|b)$)|(?<=[a-z])(?=part))");
    private static final Pattern FIRST = Pattern.compile("1|one|a|i|first|silver|easy");
    private static final Pattern SECOND = Pattern.compile("2|two|b|ii|second|gold|hard");
    private static final Pattern PART = Pattern.compile("part|pt?|teil|parte|partie");
    private static final Pattern BOTH = Pattern.compile("\\b(1|one|a) and (part )?(2|two|b)\\b");
    private static final Pattern SOLVING = Pattern.compile("solver?|solutions?|run|exec(ute)?|answers?|results?|task"
            + "|puzzle|problem|challenge|exercise|parts|start|calc(ulate)?|compute|process|main|call");
    private static final Pattern FILLER = Pattern.compile(
            "star|q|question|level|half|step|do|get|find|print|show|output|day|for|of|the|to|all|both|and|input|\\d+");

    static Optional<PartName> of(String name) {
        List<String> words = words(name);
        int mark = -1;
        for (int i = 0; i < words.size(); i++) {
            // A mark that follows "part" wins over a later one.
            if (partAt(words, i) != 0 && (mark < 0 || !followsPart(words, mark))) {
                mark = i;
            }
        }
        if (mark < 0 || BOTH.matcher(String.join(" ", words)).find()) {
            return Optional.empty();
        }
        List<String> stem = new ArrayList<>(words);
        // The mark may come again, as in "part1.Part1".
        for (int i = words.size() - 1; i >= mark; i--) {
            if (i == mark || (followsPart(words, i) && partAt(words, i) == partAt(words, mark))) {
                boolean leadsPart = !followsPart(words, i) && i + 1 < stem.size() && followsPart(stem, i + 2);
                stem.subList(followsPart(words, i) ? i - 1 : i, leadsPart ? i + 2 : i + 1)
                        .clear();
            }
        }
        return Optional.of(new PartName(partAt(words, mark), stem, isPlain(stem)));
    }

    /** Returns the part that a name marks, or 0. */
    static int partOf(String name) {
        return of(name).map(PartName::part).orElse(0);
    }

    /** Returns the part of a name that is {@link #sure}, or 0. */
    static int surePartOf(String name) {
        return of(name).filter(PartName::sure).map(PartName::part).orElse(0);
    }

    static Set<Integer> surePartsOf(Stream<String> names) {
        return names.map(PartName::surePartOf).filter(part -> part != 0).collect(Collectors.toSet());
    }

    /** Splits a name into words in lower case. */
    static List<String> words(String name) {
        return BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Tells whether a method is named like one that solves a whole day, such as {@code solve} or {@code doTask}. */
    static boolean solvesDay(String name) {
        List<String> words = words(name);
        boolean getsInput = String.join(" ", words).matches("(?!solve|process|run).* input");
        return partOf(name) == 0
                && !getsInput
                && isPlain(words)
                && words.stream().anyMatch(SOLVING.asMatchPredicate());
    }

    /** Tells whether a method is named after a day, such as {@code day04} or {@code runDay4Part1}. */
    static boolean isOfDay(String name, int day) {
        return String.join(" ", words(name)).matches("(.* )?day 0?" + day + "( .*)?");
    }

    /** Tells whether a class is a part even with no twin beside it, as {@code Day2.Part1} is and {@code Day2} is not. */
    static boolean standsAlone(String className) {
        return String.join(" ", words(className)).matches(".*(\\b(" + PART + ") (0?[12]|one|two|a|b)\\b.*|\\d [12ab])");
    }

    private static boolean isPlain(List<String> words) {
        return words.stream().allMatch(SOLVING.asMatchPredicate().or(FILLER.asMatchPredicate()));
    }

    private static int partAt(List<String> words, int at) {
        String word = followsPart(words, at) ? words.get(at).replaceFirst("^0", "") : words.get(at);
        if (at > 0 && words.get(at - 1).equals("day")) {
            return 0;
        }
        return FIRST.matcher(word).matches() ? 1 : SECOND.matcher(word).matches() ? 2 : 0;
    }

    private static boolean followsPart(List<String> words, int at) {
        return at > 0 && PART.matcher(words.get(at - 1)).matches();
    }
}
