package dev.tinsel.runner.solve;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses what a mistyped word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns the first of the words that is nearest, unless there are none. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        return words.stream().min(Comparator.comparingInt(word -> distance(typed, word)));
    }

    /** Counts the letters to add, drop or change; an unfinished word counts as 1. */
    public static int distance(String typed, String word) {
        if (word.startsWith(typed)) {
            return 1;
        }
        int[] row = IntStream.rangeClosed(0, word.length()).toArray();
        for (int i = 1; i <= typed.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= word.length(); j++) {
                int replace = diagonal + (typed.charAt(i - 1) == word.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[word.length()];
    }
}
