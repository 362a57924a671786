package dev.tinsel.runner.support.base;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses what a mistyped word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns the first of the nearest words, if it is near: one slip in three letters, and a swap of two counts as one. */
    public static Optional<String> near(String typed, Collection<String> words) {
        return words.stream()
                .min(Comparator.comparingInt(word -> distance(typed, word)))
                .filter(word -> typed.length() > 1 && distance(typed, word) <= Math.max(1, typed.length() / 3));
    }

    /** Counts the letters to add, drop or change; an unfinished word counts as 1. */
    private static int distance(String typed, String word) {
        if (word.startsWith(typed) || isSwapOf(typed, word)) {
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

    private static boolean isSwapOf(String typed, String word) {
        int at = Arrays.mismatch(typed.toCharArray(), word.toCharArray());
        return at >= 0
                && at + 1 < typed.length()
                && word.equals(
                        typed.substring(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.substring(at + 2));
    }
}
