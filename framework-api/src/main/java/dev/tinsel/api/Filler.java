package dev.tinsel.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a {@link RecordReader} skips only filler: text that is the same, spaces aside, at that place of every
 * line. A place is the gap before the line's first value, before its second, and so on, or the rest after its last.
 */
final class Filler {
    private static final String USUAL_SEPARATORS = ",;:=|/-()[]{}\"'";

    private final String name;
    private final String ignored;
    private final List<Place> gaps = new ArrayList<>();
    private @Nullable Place rest;
    /** The rest of the lines whose list is empty, which may lack what opens and closes a list. */
    private @Nullable Place emptyList;

    private int listIndex;

    /**
     * Starts a check of some lines.
     *
     * @param ignored the characters that count as little as spaces do
     */
    Filler(ValueType type, String ignored) {
        name = type.name();
        this.ignored = ignored;
    }

    /** Takes the text before a line's value of some index. */
    void skipBefore(int index, Span gap, ValueType next) {
        if (index == gaps.size()) {
            gaps.add(new Place(gap, next));
        } else {
            gaps.get(index).compare(gap);
        }
    }

    /** Takes the text after a line's last value, in which a list may have looked for another element. */
    void skipRest(Span gap, @Nullable ValueType element) {
        if (rest == null) {
            rest = new Place(gap, element);
        } else {
            rest.compare(gap);
        }
    }

    /** Takes the rest of a line that has no element for the list that would start at some index. */
    void skipEmptyList(int index, Span gap, ValueType element) {
        listIndex = index;
        if (emptyList == null) {
            emptyList = new Place(gap, element);
        } else {
            emptyList.compare(gap);
        }
    }

    /** Checks what can only be told after the last line. */
    void finish() {
        String before = "";
        for (Place gap : gaps) {
            if (!gap.content.equals(before)) {
                gap.refuseLoneSymbol();
            }
            before = gap.content;
        }
        if (rest == null) {
            if (emptyList != null) {
                emptyList.refuseLoneSymbol();
            }
        } else if (emptyList == null) {
            rest.refuseLoneSymbol();
        } else {
            Place opening = gaps.get(listIndex);
            if (!rest.content.endsWith(emptyList.content.substring(sharedLength(opening.content, emptyList.content)))) {
                throw difference(emptyList.first, opening.first);
            }
        }
    }

    /** Tells whether a character is punctuation that commonly stands between values, and is seldom one itself. */
    static boolean isUsualSeparator(String line, int at) {
        return switch (line.charAt(at)) {
            case '.' -> followsValue(line, at) || (at > 0 && line.charAt(at - 1) == '.' && followsValue(line, at - 1));
            case '<' -> line.startsWith("<-", at) || line.indexOf('>', at) > at + 1;
            case '>' ->
                line.startsWith("->", at - 1) || line.startsWith("=>", at - 1) || line.lastIndexOf('<', at - 2) >= 0;
            default -> USUAL_SEPARATORS.indexOf(line.charAt(at)) >= 0;
        };
    }

    private static boolean followsValue(String line, int at) {
        return at > 0 && (Span.isWordCharacter(line.charAt(at - 1)) || line.charAt(at - 1) == ')');
    }

    private BadInputException difference(Span gap, Span other) {
        int shared = sharedLength(content(gap), content(other));
        if (shared == content(gap).length()) {
            return difference(other, gap);
        }
        String text = gap.text();
        int at = 0;
        for (int passed = 0; passed < shared || isIgnored(text.charAt(at)); at++) {
            passed += isIgnored(text.charAt(at)) ? 0 : 1;
        }
        while (at > 0 && Span.isWordCharacter(text.charAt(at)) && Span.isWordCharacter(text.charAt(at - 1))) {
            at--;
        }
        String there = content(other).isEmpty() ? "nothing" : quote(other);
        return gap.slice(at, at)
                .error(name + " would skip " + quote(gap) + ", which is data: line " + other.lineNumber() + " has "
                        + there + " there.");
    }

    private String content(Span gap) {
        String text = gap.text();
        StringBuilder content = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (!isIgnored(text.charAt(at))) {
                content.append(text.charAt(at));
            }
        }
        return content.toString();
    }

    private boolean isIgnored(char character) {
        return Character.isWhitespace(character) || ignored.indexOf(character) >= 0;
    }

    private static int sharedLength(String one, String other) {
        int length = 0;
        while (length < one.length() && length < other.length() && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }

    private static String quote(Span gap) {
        String text = gap.text().strip();
        return '"' + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + '"';
    }

    /** What the first line that has a place skips there. */
    private final class Place {
        private final Span first;
        private final String content;
        private final @Nullable ValueType lookedFor;
        private boolean isConfirmed;

        Place(Span first, @Nullable ValueType lookedFor) {
            this.first = first;
            this.lookedFor = lookedFor;
            content = content(first);
        }

        void compare(Span gap) {
            if (!content(gap).equals(content)) {
                throw difference(gap, first);
            }
            isConfirmed = true;
        }

        /** One line cannot show what is filler, so there a String may skip the usual separators and nothing else. */
        void refuseLoneSymbol() {
            if (isConfirmed || lookedFor == null || lookedFor.leaves().get(0).kind() != ValueType.Kind.STRING) {
                return;
            }
            String text = first.text();
            for (int at = 0; at < text.length(); at++) {
                if (!isIgnored(text.charAt(at)) && !first.isUsualSeparator(at)) {
                    throw first.slice(at, at)
                            .error(lookedFor.name() + " would skip " + quote(first)
                                    + ", since a String takes only letters and digits.");
                }
            }
        }
    }
}
