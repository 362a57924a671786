package dev.tinsel.api;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Proposes templates for lines that were refused: what all lines have in common stays, and the rest becomes holes. */
final class TemplateGuesser {
    private static final Pattern TOKEN =
            Pattern.compile("((?:(?<![\\p{L}\\p{N}])[-+])?[0-9][\\p{L}\\p{N}_]*)|([\\p{L}\\p{N}_]+)|(\\s+)|.");
    /** Stands for any number. It becomes a hole, but first it helps to line up what is around it. */
    private static final String NUMBER = "0";
    /** Two lines are compared in quadratic time, so longer ones get no template. */
    private static final int MOST_TOKENS = 500;

    /** What may be kept as a template's text, besides spaces and the usual separators. */
    private enum Kept {
        NOTHING_ELSE,
        WORDS,
        WORDS_AND_SYMBOLS
    }

    private final List<Span> lines;

    TemplateGuesser(List<Span> lines) {
        this.lines = lines;
    }

    /** Returns the form that the lines share, whatever record they are read into. */
    Template form() {
        return common(lines.size() > 1 ? Kept.WORDS : Kept.NOTHING_ELSE);
    }

    /** Returns templates with as many holes as a record needs, the likeliest first. They may not fit the lines. */
    List<Template> guessesFor(ValueType record) {
        List<Template> forms = lines.size() > 1 ? List.of(form(), common(Kept.WORDS_AND_SYMBOLS)) : List.of(form());
        List<ValueType> holes = record.leaves();
        List<Template> guesses = new ArrayList<>(forms);
        guesses.add(common(Kept.NOTHING_ELSE));
        for (ValueType.Kind wide : List.of(ValueType.Kind.LIST, ValueType.Kind.STRING)) {
            for (Template form : forms) {
                guesses.addAll(joined(form, holes, wide));
            }
        }
        guesses.removeIf(guess -> guess.holeCount() != holes.size());
        return guesses;
    }

    /** Returns each way in which one component of some kind could take the holes that a form has too many. */
    private static List<Template> joined(Template form, List<ValueType> holes, ValueType.Kind kind) {
        List<Template> joined = new ArrayList<>();
        int more = form.holeCount() - holes.size();
        for (int hole = 0; hole < holes.size() && more > 0; hole++) {
            ValueType type = holes.get(hole);
            // Only a list of records has a use for words that all lines have. Anything else would just swallow them.
            boolean takesWords =
                    type.kind() == ValueType.Kind.LIST && type.within().get(0).kind() == ValueType.Kind.RECORD;
            if (type.kind() == kind && (takesWords || !form.hasWordBetween(hole, more))) {
                joined.add(form.joining(hole, more));
            }
        }
        return joined;
    }

    private Template common(Kept kept) {
        List<String> common = tokens(lines.get(0), kept);
        for (Span line : lines) {
            common = align(common, tokens(line, kept));
        }
        List<String> parts = new ArrayList<>();
        for (String token : common) {
            add(parts, token.equals(NUMBER) ? Template.HOLE : token);
        }
        return new Template(String.join("", parts));
    }

    private static List<String> tokens(Span line, Kept kept) {
        String text = line.text().strip();
        List<String> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if (token.group(1) != null) {
                tokens.add(NUMBER);
            } else if (token.group(3) != null) {
                tokens.add(" ");
            } else {
                boolean isKept = token.group(2) != null
                        ? kept != Kept.NOTHING_ELSE
                        : kept == Kept.WORDS_AND_SYMBOLS
                                || Filler.isUsualSeparator(text, token.start())
                                || (text.startsWith(" ", token.start() - 1) && text.startsWith(" ", token.end()));
                add(tokens, isKept ? token.group() : Template.HOLE);
            }
            if (tokens.size() > MOST_TOKENS) {
                return List.of(Template.HOLE);
            }
        }
        return tokens;
    }

    /** Returns the longest common subsequence of two lines, with a hole wherever either has more. */
    private static List<String> align(List<String> one, List<String> other) {
        int[][] longest = new int[one.size() + 1][other.size() + 1];
        for (int i = one.size() - 1; i >= 0; i--) {
            for (int j = other.size() - 1; j >= 0; j--) {
                int paired = one.get(i).equals(other.get(j)) ? one.get(i).length() + longest[i + 1][j + 1] : 0;
                longest[i][j] = Math.max(paired, Math.max(longest[i + 1][j], longest[i][j + 1]));
            }
        }
        List<String> common = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < one.size() && j < other.size()) {
            if (one.get(i).equals(other.get(j))) {
                add(common, one.get(i++));
                j++;
            } else {
                add(common, Template.HOLE);
                if (longest[i + 1][j] >= longest[i][j + 1]) {
                    i++;
                } else {
                    j++;
                }
            }
        }
        if (i < one.size() || j < other.size()) {
            add(common, Template.HOLE);
        }
        return common;
    }

    /** Adds a token, but no hole right after another. */
    private static void add(List<String> tokens, String token) {
        if (!token.equals(Template.HOLE)
                || tokens.isEmpty()
                || !tokens.get(tokens.size() - 1).equals(token)) {
            tokens.add(token);
        }
    }
}
