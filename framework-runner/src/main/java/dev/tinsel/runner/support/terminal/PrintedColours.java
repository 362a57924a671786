package dev.tinsel.runner.support.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the colour codes that a day prints into styles, so that no colour reaches beyond the day's own text. Any other
 * control code stays in the text, where it is escaped later.
 */
final class PrintedColours {
    private static final String BYTE = ";(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)";

    /** A colour, or bold, faint, italic, underlined, inverse or struck out, or the end of one. */
    private static final String CODE =
            "(?:[34]8;5" + BYTE + "|[34]8;2(?:" + BYTE + "){3}|0?[0-479]|2[2-479]|[34][0-79]|9[0-7]|10[0-7])";

    private static final Pattern SEQUENCE = Pattern.compile("\033\\[(" + CODE + "(?:;" + CODE + "){0,9})?m");
    private static final Pattern UNFINISHED = Pattern.compile("\033(\\[[\\d;]{0,60})?\\z");
    private static final int MOST_CODES = 16;

    /** The sequences since the last reset. Of one that is repeated only the last counts. */
    private final List<String> codes = new ArrayList<>();

    private Style style = Style.PLAIN;
    private String unfinished = "";

    /** Takes the next piece of what is printed, which may end in the middle of a sequence. */
    List<Styled> split(String printed) {
        String text = unfinished + printed;
        Matcher rest = UNFINISHED.matcher(text);
        int end = rest.find(Math.max(0, text.lastIndexOf('\033'))) ? rest.start() : text.length();
        unfinished = text.substring(end);
        List<Styled> pieces = new ArrayList<>();
        int start = 0;
        for (Matcher sequence = SEQUENCE.matcher(text); sequence.find(); start = sequence.end()) {
            pieces.add(style.of(text.substring(start, sequence.start())));
            apply(Objects.requireNonNullElse(sequence.group(1), "0"));
        }
        pieces.add(style.of(text.substring(start, end)));
        pieces.removeIf(piece -> piece.text().isEmpty());
        return pieces;
    }

    private void apply(String code) {
        if (code.equals("0") || code.equals("00")) {
            codes.clear();
        } else {
            codes.remove(code);
            codes.add(code);
            codes.subList(0, Math.max(0, codes.size() - MOST_CODES)).clear();
        }
        style = codes.isEmpty() ? Style.PLAIN : new Style(String.join(";", codes));
    }
}
