package dev.tinsel.runner.adopt.program;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A line of a day's output.
 *
 * @param number its place in the whole output, counted from 0
 * @param part the part that it labels, or 0
 * @param firm whether that label can mean nothing else, as "Part 1" does and "T1" does not
 * @param values what may be an answer in it, the likeliest first
 * @param plain whether it says nothing but its label and then one value
 * @param aside whether it speaks of a time or an example
 * @param timed whether it gives a value and then, set apart, a time, as "Sum: 42 (3 ms)" does
 */
record PrintedLine(
        int number,
        String text,
        int part,
        boolean firm,
        List<String> values,
        boolean plain,
        boolean aside,
        boolean timed) {
    private static final int MOST_VALUES = 4;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*[A-Za-z]");
    private static final Pattern LOG_HEAD =
            Pattern.compile("^.*\\bINFO\\b.*? [-:]+ |^[^\\p{L}]*?T?\\d\\d:\\d\\d:\\d\\d[.,\\d]*");
    private static final Pattern DATE = Pattern.compile(
            "(?i)\\b(?:(?:year\\W{0,2})?20\\d\\d\\W{0,3}day:?|day)[ _#-]*\\d\\d?(?!\\d)|\\b(?:year|aoc|code) ?20\\d\\d\\b"
                    + "|\\b(?:puzzle|problem|task)[ _#-]*\\d\\d?(?=\\W+part\\b)");
    private static final Pattern BOTH_PARTS =
            Pattern.compile("(?i)(.*\\bpart ?(?:1|one)\\b.*?\\w)[\\s,;|/-]+(part ?(?:2|two)\\b.*\\w.*)");
    private static final Pattern LABEL = Pattern.compile(
            "(?i)(?<![a-z])(?:(part|teil|task|star|level|puzzle|problem|solution"
                    + "|answer|result|question|pt|[tq])[ _#.-]*(0?1|0?2|one|two|ii|i|a|b)|(first|second) (?:part|star|half))(?![\\p{L}\\d])(?![.,]\\d)");
    private static final Pattern THIRD = Pattern.compile(
            "(?i)(?<![a-z])(?:task|star|level|puzzle|problem|solution|answer|result|question|pt|[tq])[ _#.-]*[03]\\b(?=.*\\w)");
    /** How Java prints a {@code double} of ten million or more. */
    private static final String SCIENTIFIC = "-?\\d\\.\\d+[Ee][-+]?\\d{1,3}";

    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\p{L}\\d])(?:" + SCIENTIFIC + "|-?\\d+(?:[.,]\\d+)*)(?=[mnµμu]s\\b|[^\\p{L}\\d]|$)");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern TIME = Pattern.compile(
            "(?i)\\d\\s*(?:[mnµμu]?s|secs?|(?:milli|micro|nano)(?:second)?s?)\\b"
                    + "|\\d\\.\\d+\\s*seconds|\\b(?:took|elapsed|duration|runtime|(?:execution|run|running) time|ms)\\b|^\\W*time\\b");
    private static final Pattern TIME_AT_END = Pattern.compile("(?i)\\s[(\\[|,-]\\D{0,12}[\\d.,]+ ?[mnµμu]?s\\W*$");

    /** What leads to a time, or to the whole in "5 of 9". */
    private static final Pattern BEFORE_NO_ANSWER =
            Pattern.compile("(?i)(?:\\d\\s*(?:/|(?:out )?of)|\\btime\\W*(?:in )?[mnµ]s\\W*)\\s*$");

    private static final Pattern EXAMPLE = Pattern.compile("(?i)\\b(?:test|example|sample|demo|expected|should be)");
    /** A word that ends a line. Only a number in balanced base five has an equals sign in it; elsewhere that leads to the value. */
    private static final Pattern TEXT =
            Pattern.compile("(?:^|[:=>]|\\bis\\b)\\s*([\\p{L}\\d][\\p{L}\\d,-]*|[012][012=-]*)(?<stop>[.!])?\\s*$");

    private static final Pattern NO_ANSWER = Pattern.compile(
            "\\p{Lu}\\p{Ll}*|\\p{L}+(?:ing|ed|ING|ED)|\\d+\\p{L}{1,2}"
                    + "|(?i:todo|tbd|wip|skip|missing|unsolved|null|none|nil|nan|done|ok|true|false|unknown|error|start|begin|end|answer|result|solution|empty)");

    /** What may stand around a label without changing its meaning, as in "The answer to part 1 is". */
    private static final String FILLER =
            "(?:\\W|\\b(?:the|my|your|final|answers?|solutions?|results?|puzzle|first|second)\\b";

    private static final Pattern BEFORE_LABEL = Pattern.compile("(?i)" + FILLER + "|\\b(?:to|for|of|in)\\b)*+");
    private static final Pattern LABEL_TO_NUMBER =
            Pattern.compile("(?i)(?![^:=]*[/(#]\\s*$)" + FILLER + "|\\bis\\b)++(?<!\\.)");
    private static final Pattern LABEL_TO_WORD = Pattern.compile("(?i)(?=.*[:=>])" + FILLER + "|\\bis\\b)++");

    /** @param counting whether the output counts things, so that "Result 1" is merely the first of them */
    static PrintedLine of(int lineNumber, String printed, boolean counting) {
        String text = COLOUR.matcher(printed).replaceAll("").strip();
        String rest = DATE.matcher(LOG_HEAD.matcher(text).replaceFirst("")).replaceAll(" ");
        int part = 0;
        boolean firm = false;
        String afterLabel = "";
        Matcher label = LABEL.matcher(rest);
        // In "Result 2", the number is the value.
        if (label.find() && (isFirm(label) || (!counting && label.end() < rest.length()))) {
            part = String.valueOf(label.group(label.group(2) == null ? 3 : 2)).matches("(?i)0?1|one|i|a|first") ? 1 : 2;
            firm = isFirm(label);
            afterLabel =
                    BEFORE_LABEL.matcher(rest.substring(0, label.start())).matches() ? rest.substring(label.end()) : "";
            rest = rest.substring(0, label.start()) + " " + rest.substring(label.end());
        }
        List<String> values = new ArrayList<>();
        boolean atEnd = false;
        for (Matcher number = NUMBER.matcher(rest); number.find(); ) {
            boolean unit =
                    TIME.matcher(rest).region(number.end() - 1, rest.length()).lookingAt();
            boolean unlikely = unit
                    || BEFORE_NO_ANSWER.matcher(rest).region(0, number.start()).find();
            values.add(unlikely ? values.size() : 0, number.group());
            atEnd = rest.substring(number.end()).matches("[\\s.!'\"\\])*]*");
        }
        String untimed = TIME_AT_END.matcher(rest).replaceFirst("");
        Matcher word = TEXT.matcher(untimed);
        if (word.find()
                && !word.group(1).matches("[\\d,]+|\\d+-\\d+")
                && !NO_ANSWER.matcher(word.group(1)).matches()) {
            values.add(0, word.group(1));
            // A sentence such as "Part 1: fine." may end in any word.
            atEnd = word.group("stop") == null;
        }
        boolean plain =
                values.size() == 1 && atEnd && !LABEL.matcher(rest).find() && leadsTo(afterLabel, values.get(0));
        if (!values.isEmpty() && values.get(0).matches("\\d{1,3}([.,]\\d{3})+|\\d+\\.\\d+")) {
            values.add(0, values.get(0).replaceAll(",|\\.(?=\\d{3}\\.)|\\.0$", ""));
            plain = false;
        } else if (!values.isEmpty() && values.get(0).matches(SCIENTIFIC)) {
            values.add(0, new BigDecimal(values.get(0)).stripTrailingZeros().toPlainString());
            plain = false;
        }
        boolean example = EXAMPLE.matcher(rest).find();
        boolean aside = example || (TIME.matcher(rest).find() && (values.size() < 2 || part == 0));
        boolean timed = !example && values.size() > 1 && !untimed.equals(rest);
        if (values.size() > MOST_VALUES) {
            // So many are data, unless they only lead up to a part's result.
            values = firm && atEnd && TEXT.matcher(rest).find() && rest.strip().endsWith(" " + values.get(0))
                    ? values.subList(0, 1)
                    : List.of();
        }
        return new PrintedLine(lineNumber, text, part, firm, values, plain && !aside, aside, timed);
    }

    /** Returns a line such as "Part 1: 5, Part 2: 7" as two, and any other as it is. */
    static List<String> splitParts(String text) {
        Matcher both = BOTH_PARTS.matcher(text);
        return both.matches() ? List.of(both.group(1), both.group(2)) : List.of(text);
    }

    /** Tells whether a value follows a label directly. A word needs a sign before it: "Part 1 input" is a heading. */
    private static boolean leadsTo(String afterLabel, String value) {
        int at = afterLabel.lastIndexOf(value);
        Pattern link = NUMBER.matcher(value).matches() ? LABEL_TO_NUMBER : LABEL_TO_WORD;
        return at >= 0 && link.matcher(afterLabel.substring(0, at)).matches();
    }

    private static boolean isFirm(Matcher label) {
        return label.group(1) == null || label.group(1).matches("(?i)part|teil");
    }

    /** Returns what the lines that one statement prints have in common. */
    static String shapeOf(String text) {
        StringBuilder shape = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < '0' || c > '9') && c != '-') {
                shape.append(c);
            }
        }
        return shape.toString();
    }

    /** Returns the share of their words that two lines have in common. */
    double likeness(PrintedLine other) {
        Set<String> all = words();
        Set<String> common = other.words();
        common.retainAll(all);
        all.addAll(other.words());
        return all.isEmpty() ? 0 : (double) common.size() / all.size();
    }

    private Set<String> words() {
        return WORD.matcher(LOG_HEAD.matcher(text).replaceFirst(""))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Tells whether it holds a label such as "Result 3", which is no part. */
    static boolean counts(String text) {
        return THIRD.matcher(text).find();
    }

    static boolean mayLabel(String text) {
        return LABEL.matcher(text).find();
    }
}
