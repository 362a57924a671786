package dev.tinsel.runner.core.input;

import dev.tinsel.runner.support.workspace.TextFiles;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An example as a file: its text, after an optional head that ends at a line of three dashes.
 *
 * @param answers by part, as typed: empty where a part is only to be shown, and ending in {@code ?} for a guess
 * @param headLines how many lines come before the text
 * @param isMarked whether the head has the {@link #GUESS_MARK}
 */
public record ExampleFile(
        String text, Map<Integer, String> answers, Map<String, String> options, int headLines, boolean isMarked) {
    /** Starts the comment in a file whose text Tinsel took from the puzzle's page. */
    public static final String GUESS_MARK = "# Guessed from the puzzle's page";

    public static final String RULE = "---";

    private static final Pattern SETTING = Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_. -]*?)\\s*[=:]\\s*(.*)");
    private static final Pattern PART = Pattern.compile("(?i)part[ _-]?([12])");
    private static final Pattern COMMENT = Pattern.compile("#$|#+\\s*[\\p{L}\\p{N}]|#\\s|//");
    private static final Pattern LOOSE_RULE = Pattern.compile("-{3,}|-?[\u2013\u2014]-?");
    private static final Pattern QUOTED =
            Pattern.compile("[\"'\u201C\u2018](.*?)[\"'\u201D\u2019](\\??)(\\s+(#|//).*)?");

    /** Parses the bytes of a file that has some name. */
    static ExampleFile parse(String name, byte[] saved) {
        try {
            return parse(TextFiles.lines(saved));
        } catch (CharacterCodingException e) {
            throw InputException.cannot("read", name, e);
        }
    }

    /** Throws {@link InputException} for a head that cannot be understood. */
    public static ExampleFile parse(List<TextFiles.Line> lines) {
        int rule = 0;
        while (rule < lines.size() && !isRule(lines, rule)) {
            rule++;
        }
        if (rule == lines.size() && rule > 0 && isAnswer(lines.get(0))) {
            throw flaw(lines.get(0), "reads like a head, but no line " + RULE + " ends it. Put one above the example");
        }
        int headLines = rule == lines.size() ? 0 : rule + 1;
        Map<Integer, String> answers = new TreeMap<>();
        Map<String, String> options = new HashMap<>();
        for (TextFiles.Line line : lines.subList(0, Math.max(0, headLines - 1))) {
            if (!line.tidy().isEmpty() && !COMMENT.matcher(line.tidy()).lookingAt()) {
                read(line, answers, options);
            }
        }
        StringBuilder text = new StringBuilder();
        for (TextFiles.Line line : lines.subList(headLines, lines.size())) {
            text.append(certain(line, line.text())).append('\n');
        }
        boolean marked = lines.subList(0, headLines).stream()
                .anyMatch(line -> line.text().contains(GUESS_MARK));
        return new ExampleFile(text.toString(), answers, options, headLines, marked);
    }

    /** Returns a part's answer, be it a guess, or an empty text if there is none. */
    public String answer(int part) {
        String typed = answers.getOrDefault(part, "");
        return isGuess(typed) ? typed.substring(0, typed.length() - 1).strip() : typed;
    }

    public boolean hasAnswer(int part) {
        return !answers.getOrDefault(part, "").isEmpty();
    }

    /** Tells whether it gives a part's answer, and not as a guess. */
    public boolean isFirm(int part) {
        return hasAnswer(part) && !isGuess(answers.getOrDefault(part, ""));
    }

    /** Tells whether the example was guessed, and the user has not vouched for it by giving a part's answer. */
    public boolean isOnlyGuessed(int part) {
        return !isFirm(part) && (isMarked || answers.values().stream().anyMatch(ExampleFile::isGuess));
    }

    private static boolean isGuess(String typed) {
        return typed.endsWith("?");
    }

    /** Below what is plainly a head, a rule counts even with spaces around it, more dashes, or the dash that an editor made. */
    private static boolean isRule(List<TextFiles.Line> lines, int index) {
        return lines.get(index).text().equals(RULE)
                || (LOOSE_RULE.matcher(lines.get(index).tidy()).matches()
                        && lines.subList(0, index).stream().anyMatch(ExampleFile::isAnswer));
    }

    private static boolean isAnswer(TextFiles.Line line) {
        Matcher setting = SETTING.matcher(line.tidy());
        return setting.matches() && PART.matcher(setting.group(1)).matches();
    }

    private static void read(TextFiles.Line line, Map<Integer, String> answers, Map<String, String> options) {
        Matcher setting = SETTING.matcher(line.tidy());
        if (!setting.matches()) {
            throw flaw(
                    line,
                    "is above the line " + RULE + ", so it must read like part1 = 42. If the"
                            + " example itself has such a line, put another at the top of the file");
        }
        String key = certain(line, setting.group(1));
        String value = certain(line, valueOf(setting.group(2)));
        Matcher part = PART.matcher(key);
        String earlier = part.matches() ? answers.put(Integer.parseInt(part.group(1)), value) : options.put(key, value);
        if (earlier != null && !earlier.isEmpty() && !earlier.equals(value)) {
            throw flaw(line, "sets " + key + " again. Keep one of them");
        }
    }

    /** An answer may be made of number signs, so here a comment needs a space after its sign, or a word. */
    private static String valueOf(String typed) {
        Matcher quoted = QUOTED.matcher(typed);
        return quoted.matches()
                ? quoted.group(1) + quoted.group(2)
                : typed.replaceFirst("(^|\\s+)(#|//) .*|\\s+#\\p{L}.*", "");
    }

    /** Returns a piece of a line, unless it has a byte that is not UTF-8. */
    private static String certain(TextFiles.Line line, String piece) {
        if (line.hasStrays() && piece.chars().anyMatch(c -> c > '~' && c != '\u00A0')) {
            throw flaw(line, TextFiles.NOT_UTF_8);
        }
        return piece;
    }

    private static InputException flaw(TextFiles.Line line, String what) {
        return new InputException("Line " + line.number() + " " + what + ".", false);
    }
}
