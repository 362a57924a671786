package dev.tinsel.api.tools;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps a {@link NamedGraph} from taking a word such as the "to" of {@code a to b} for a node. */
final class FillerWords {
    /** Fewer lines may well share a node. */
    private static final int FEWEST_LINES = 3;

    private static final List<String> NAME_SHAPES =
            List.of("[A-Z]+", "[A-Z][a-z]\\w*", "[a-z]+", "[A-Za-z]\\w*", "\\w+");

    private FillerWords() {}

    /**
     * Refuses a name that stands between two others on every line, unless the pattern has it as an alternative.
     *
     * @param names those that the pattern finds on each of the lines
     */
    static void refuse(List<Span> lines, List<List<Span>> names, String nameRegex) {
        if (lines.size() < FEWEST_LINES) {
            return;
        }
        Set<String> filler = onEveryLine(names, 1);
        for (Span name : names.get(0)) {
            if (filler.contains(name.text()) && !List.of(nameRegex.split("\\|")).contains(name.text())) {
                throw refusal(name, lines, nameRegex);
            }
        }
    }

    private static BadInputException refusal(Span name, List<Span> lines, String nameRegex) {
        return name.error("\"" + name
                + "\" is on every line, so it seems to be no node. Give a pattern for the names, as"
                + " in NamedGraph.read(input, " + quote(fittingPattern(lines)) + "). If it is a node, name it in the"
                + " pattern: " + quote(name + "|" + nameRegex));
    }

    /** Returns a pattern that finds two names on every line, and none of the words that all lines have. */
    private static String fittingPattern(List<Span> lines) {
        for (String shape : NAME_SHAPES) {
            Set<String> filler = onEveryLine(findAll(lines, "\\b" + shape + "\\b"), 0);
            String except = filler.stream().collect(Collectors.joining("|", "(?!(?:", ")\\b)"));
            String pattern = "\\b" + (filler.isEmpty() ? "" : except) + shape + "\\b";
            if (findAll(lines, pattern).stream().allMatch(names -> names.size() > 1)) {
                return pattern;
            }
        }
        return "[A-Z]{2}";
    }

    private static List<List<Span>> findAll(List<Span> lines, String regex) {
        return lines.stream().map(line -> line.findAll(regex)).toList();
    }

    /** Returns the names that all lines have, not counting some at either end of each. */
    private static Set<String> onEveryLine(List<List<Span>> lines, int margin) {
        Set<String> common = new LinkedHashSet<>(texts(lines.get(0), margin));
        for (int line = 1; line < lines.size() && !common.isEmpty(); line++) {
            common.retainAll(Set.copyOf(texts(lines.get(line), margin)));
        }
        return common;
    }

    private static List<String> texts(List<Span> names, int margin) {
        List<String> texts = new ArrayList<>();
        for (int i = margin; i < names.size() - margin; i++) {
            texts.add(names.get(i).text());
        }
        return texts;
    }

    private static String quote(String regex) {
        return '"' + regex.replace("\\", "\\\\") + '"';
    }
}
