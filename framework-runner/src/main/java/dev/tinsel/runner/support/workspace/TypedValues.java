package dev.tinsel.runner.support.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** A value as people type it: perhaps in quotes, perhaps with a comment after it. */
final class TypedValues {
    private static final String OPENING = "\"'`\u201C\u201D\u201E\u2018\u2019\u00AB";
    private static final String CLOSING = "\"'`\u201C\u201D\u2018\u2019\u00BB";

    private TypedValues() {}

    /** Returns a single value. Here a {@code #} before a digit, as in {@code Jo #1234}, starts no comment. */
    static String value(String typed) {
        return unquoted(split(typed, "", false).get(0));
    }

    /** Returns the items between some separators. Quotes or brackets may also stand around them all. */
    static List<String> items(String typed, String separators) {
        String all = split(typed, "", true).get(0);
        if (all.startsWith("[") && all.endsWith("]")) {
            all = all.substring(1, all.length() - 1);
        }
        List<String> items = new ArrayList<>();
        for (String piece : split(all, separators, true)) {
            items.addAll(between(unquoted(piece), separators));
        }
        return items;
    }

    /** Splits a text at some separators, with no regard to quotes or comments. */
    static List<String> between(String text, String separators) {
        List<String> items = new ArrayList<>();
        for (StringTokenizer pieces = new StringTokenizer(text, separators); pieces.hasMoreTokens(); ) {
            String item = pieces.nextToken().strip();
            if (!item.isEmpty()) {
                items.add(item);
            }
        }
        return items;
    }

    static boolean hasLoneQuote(String item) {
        return item.contains("\"")
                || OPENING.indexOf(item.charAt(0)) >= 0
                || CLOSING.indexOf(item.charAt(item.length() - 1)) >= 0;
    }

    /** Cuts a text at its separators and ends it at its comment, but does neither between quotes. */
    private static List<String> split(String typed, String separators, boolean digitsComment) {
        String text = TextFiles.tidy(typed);
        List<String> pieces = new ArrayList<>();
        int start = 0;
        int at = 0;
        for (; at < text.length() && !isComment(text, at, digitsComment); at++) {
            if (separators.indexOf(text.charAt(at)) >= 0) {
                pieces.add(text.substring(start, at).strip());
                start = at + 1;
            } else if (OPENING.indexOf(text.charAt(at)) >= 0
                    && (at == 0 || " \t,;[".indexOf(text.charAt(at - 1)) >= 0)) {
                at = Math.max(at, closing(text, at));
            }
        }
        pieces.add(text.substring(start, at).strip());
        return pieces;
    }

    private static boolean isComment(String text, int at, boolean digitsComment) {
        boolean last = at + 1 == text.length();
        boolean sign = text.charAt(at) == '#' && (digitsComment || last || !Character.isDigit(text.charAt(at + 1)));
        return (at == 0 || Character.isWhitespace(text.charAt(at - 1))) && (sign || text.startsWith("// ", at));
    }

    /** Returns where a quote ends, or -1. An apostrophe within a word ends none. */
    private static int closing(String text, int opening) {
        for (int at = opening + 1; at < text.length(); at++) {
            if (CLOSING.indexOf(text.charAt(at)) >= 0
                    && (at + 1 == text.length() || !Character.isLetter(text.charAt(at + 1)))) {
                return at;
            }
        }
        return -1;
    }

    private static String unquoted(String text) {
        boolean quoted =
                text.length() >= 2 && OPENING.indexOf(text.charAt(0)) >= 0 && closing(text, 0) == text.length() - 1;
        return quoted ? text.substring(1, text.length() - 1).strip() : text;
    }
}
