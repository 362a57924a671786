package dev.tinsel.runner.input;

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
 */
public record ExampleFile(String text, Map<Integer, String> answers, Map<String, String> options, int headLines) {
    public static final String RULE = "---";

    private static final Pattern SETTING = Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_. -]*?)\\s*[=:]\\s*(.*)");
    private static final Pattern PART = Pattern.compile("(?i)part[ _-]?([12])");

    /** Throws {@link InputException} for a head that cannot be understood. */
    public static ExampleFile parse(String content) {
        List<String> lines = content.lines().toList();
        int rule = 0;
        while (rule < lines.size() && !isRule(lines, rule)) {
            rule++;
        }
        if (rule == lines.size()) {
            return new ExampleFile(content, Map.of(), Map.of(), 0);
        }
        Map<Integer, String> answers = new TreeMap<>();
        Map<String, String> options = new HashMap<>();
        for (int i = 0; i < rule; i++) {
            String line = tidy(lines.get(i));
            if (!line.isEmpty() && !line.startsWith("# ")) {
                read(line, i + 1, answers, options);
            }
        }
        String text = String.join("\n", lines.subList(rule + 1, lines.size())) + "\n";
        return new ExampleFile(text, answers, options, rule + 1);
    }

    /** Tells whether an answer, as typed, is marked as a guess. */
    public static boolean isGuess(String answer) {
        return answer.endsWith("?");
    }

    /** Below what is plainly a head, a rule counts even with the spaces that an editor left around it. */
    private static boolean isRule(List<String> lines, int index) {
        return lines.get(index).equals(RULE)
                || (tidy(lines.get(index)).equals(RULE)
                        && lines.subList(0, index).stream()
                                .anyMatch(line -> PART.matcher(tidy(line)).lookingAt()));
    }

    private static void read(String line, int number, Map<Integer, String> answers, Map<String, String> options) {
        Matcher setting = SETTING.matcher(line);
        if (!setting.matches()) {
            throw new InputException(
                    "Line " + number + " is above the line " + RULE + ", so it must read like part1 = 42. If the"
                            + " example itself has such a line, put another at the top of the file.",
                    false);
        }
        String value = setting.group(2).replaceFirst("(^|\\s+)# .*", "").replaceFirst("^([\"'])(.*)\\1(\\??)$", "$2$3");
        Matcher part = PART.matcher(setting.group(1));
        String earlier = part.matches()
                ? answers.put(Integer.parseInt(part.group(1)), value)
                : options.put(setting.group(1), value);
        if (earlier != null && !earlier.isEmpty() && !earlier.equals(value)) {
            throw new InputException(
                    "Line " + number + " sets " + setting.group(1) + " again. Keep one of them.", false);
        }
    }

    private static String tidy(String line) {
        return line.replace('\u00A0', ' ').strip();
    }
}
