package dev.tinsel.runner.support.base;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The days' numbers as names spell them, such as the {@code Four} in {@code DayFour}. */
final class DayWords {
    private static final List<String> WORDS =
            List.of(("One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen"
                            + " Seventeen Eighteen Nineteen Twenty TwentyOne TwentyTwo TwentyThree TwentyFour TwentyFive")
                    .split(" ", -1));

    /** One group that matches any of them, in any case. The longer word is first, so that "sixteen" is not read as "six". */
    static final String REGEX = WORDS.stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(word -> word.replaceFirst("^Twenty(?=.)", "Twenty[_ -]?"))
            .collect(Collectors.joining("|", "((?i:", "))"));

    private DayWords() {}

    static String of(int day) {
        return day >= 1 && day <= WORDS.size() ? WORDS.get(day - 1) : Integer.toString(day);
    }

    /** Reads what {@link #REGEX} has matched. */
    static int numberOf(String word) {
        String joined = word.replaceAll("[_ -]", "");
        return IntStream.rangeClosed(1, WORDS.size())
                .filter(day -> of(day).equalsIgnoreCase(joined))
                .findFirst()
                .orElseThrow();
    }
}
