package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Reads answers from what a day printed. A line is an answer only if it alone labels its part, and says nothing but
 * that label and one value. Anything else is a guess.
 */
final class Printout {
    private static final int LINES_SHOWN = 10;
    private static final int LONGEST_LINE = 400;
    private static final int MOST_LINES = 60;
    private static final int SHORTEST_ROW = 4;

    /** A statement that prints this many lines is taken for debugging. */
    private static final int REPEATS = 4;

    /** Lines with this share of their words in common are taken to say the same of two parts. */
    private static final double LIKE = 0.6;

    /** A line that is not blank, and its number in the whole output. */
    private record Numbered(int number, String text) {}

    private final List<Numbered> printed;
    private final boolean complete;
    private final Map<String, Integer> shapes = new HashMap<>();

    /** The lines worth a closer look, in order: those with a label, those of a rare shape, and the last. */
    private final List<PrintedLine> lines = new ArrayList<>();

    /**
     * Reads some lines.
     *
     * @param firstNumber the number of the first of them in the whole output, counted from 0
     * @param complete whether nothing before them was dropped
     */
    Printout(List<String> output, int firstNumber, boolean complete) {
        this.printed = withLetters(output, firstNumber);
        this.complete = complete;
        printed.forEach(line -> shapes.merge(PrintedLine.shapeOf(line.text()), 1, Integer::sum));
        boolean counting = printed.stream().anyMatch(line -> PrintedLine.counts(line.text()));
        boolean afterLabel = false;
        for (int i = 0; i < printed.size(); i++) {
            String line = printed.get(i).text();
            boolean label = line.length() <= LONGEST_LINE && PrintedLine.mayLabel(line);
            boolean wanted = label || afterLabel || i >= printed.size() - LINES_SHOWN || isRare(line);
            if (wanted && line.length() <= LONGEST_LINE) {
                lines.add(PrintedLine.of(printed.get(i).number(), line, counting));
            }
            afterLabel = label;
        }
    }

    /** Returns the last lines that are not blank, cut to a length that can be shown. */
    List<String> lastLines() {
        return printed.stream()
                .skip(Math.max(0, printed.size() - LINES_SHOWN))
                .map(Numbered::text)
                .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
                .toList();
    }

    /**
     * Returns a part's answer, or the best guess at it.
     *
     * @param wholeDay whether the output is that of both parts
     */
    Parts.Outcome outcome(int part, boolean wholeDay) {
        Optional<PrintedLine> best = best(part, wholeDay);
        if (best.isEmpty()
                && wholeDay
                && labelled(part).isEmpty()
                && labelled(3 - part).stream().anyMatch(PrintedLine::firm)) {
            return Parts.Outcome.of(Answer.noSuchPart());
        }
        Answer answer = best.map(line -> Answer.of(line.values().get(0))).orElse(Answer.noSuchPart());
        Parts.Outcome outcome = Parts.Outcome.of(answer);
        String reason;
        if (answerLine(part, wholeDay).isEmpty()) {
            reason = printed.isEmpty()
                    ? "It printed nothing."
                    : "No printed line alone labels part " + part + " plainly, as in \"Part " + part + ": 42\".";
        } else if (Doubt.isPlaceholder(answer.toString())) {
            reason = "It printed " + answer + ", as a part does that is not written.";
        } else {
            return outcome;
        }
        return outcome.doubted(new Doubt(reason, lastLines(), values(part, wholeDay)));
    }

    /** Does the same for a whole day. A lone value is the guess for part 2, unless the day's code names only a part 1. */
    Parts.Outcome outcomeOfDay(int part, boolean namesOnlyPart1) {
        return namesOnlyPart1 && outcome(1, true).answer().text().isEmpty()
                ? outcomeOfLastDay(part)
                : outcome(part, true);
    }

    /** Does the same for the whole output of an event's last day, which has no second puzzle. */
    Parts.Outcome outcomeOfLastDay(int part) {
        Parts.Outcome outcome = outcome(part, true);
        if (outcome.doubt() == null || !labelled(2).isEmpty()) {
            return outcome;
        }
        return part == 1 ? outcome(1, false) : Parts.Outcome.of(Answer.noSuchPart());
    }

    /** Returns the number of the line with a part's answer. If that is not sure, any may be it, so this is the largest number. */
    int lineOf(int part, boolean wholeDay) {
        return answerLine(part, wholeDay).map(PrintedLine::number).orElse(Integer.MAX_VALUE);
    }

    /** Returns all that a part's answer may be. */
    List<Doubt.Value> values(int part, boolean wholeDay) {
        List<PrintedLine> open = possibleLines(part, wholeDay);
        List<PrintedLine> offered = new ArrayList<>(open.subList(Math.max(0, open.size() - MOST_LINES), open.size()));
        best(part, wholeDay).filter(line -> !offered.contains(line)).ifPresent(line -> offered.add(0, line));
        List<Doubt.Value> values = new ArrayList<>();
        offered.forEach(line -> line.values().forEach(value -> values.add(new Doubt.Value(value, line.text()))));
        return values;
    }

    private Optional<PrintedLine> best(int part, boolean wholeDay) {
        List<PrintedLine> open = new ArrayList<>(possibleLines(part, wholeDay));
        if (wholeDay && part == 1) {
            // Part 2's answer may stand on a line of its own, under its label.
            byLabel(2).ifPresent(open::remove);
        }
        return answerLine(part, wholeDay)
                .or(() -> byLabel(part))
                .or(() -> byPlace(open, wholeDay && labelled(3 - part).isEmpty(), part));
    }

    private Optional<PrintedLine> answerLine(int part, boolean wholeDay) {
        List<PrintedLine> labelled = labelled(part);
        return labelled.stream()
                .filter(line -> complete && labelled.size() == 1 && line.plain() && isLabel(line, wholeDay))
                .findFirst();
    }

    private List<PrintedLine> possibleLines(int part, boolean wholeDay) {
        return lines.stream()
                .filter(line -> !line.values().isEmpty() && (!wholeDay || line.part() != 3 - part))
                .toList();
    }

    private List<PrintedLine> labelled(int part) {
        return lines.stream().filter(line -> line.part() == part).toList();
    }

    /** "Puzzle 2" may be the day, unless there is a "Puzzle 1" beside it. */
    private boolean isLabel(PrintedLine line, boolean wholeDay) {
        return line.firm()
                || labelled(3 - line.part()).size() == 1
                || (!wholeDay && line.text().matches("(?i)task.*"));
    }

    /** Returns the last line that labels the part and has a value, or that follows a label without one. */
    private Optional<PrintedLine> byLabel(int part) {
        PrintedLine found = null;
        int heading = 0;
        for (PrintedLine line : lines) {
            boolean valued = !line.values().isEmpty() && !line.aside();
            if (line.part() != 0 && !line.aside()) {
                heading = valued ? 0 : line.part();
            }
            boolean under = line.part() == 0 && heading == part;
            if (valued && (line.part() == part || (under && (found == null || isRare(line.text()))))) {
                found = line;
            }
        }
        return Optional.ofNullable(found);
    }

    /**
     * The last line is the answer. Of two parts it is part 2, since people rewrite part 1 into that; part 1 is then the
     * last line that is worded like it, or else the one before it, unless that only says the same value.
     */
    private Optional<PrintedLine> byPlace(List<PrintedLine> open, boolean bothParts, int part) {
        List<PrintedLine> likely = new ArrayList<>(open);
        likely.removeIf(line -> line.aside() && !line.timed());
        prefer(likely, line -> !line.aside());
        Set<String> said =
                likely.stream().map(line -> PrintedLine.shapeOf(line.text())).collect(Collectors.toSet());
        // Ignore "not valid: 3" when "valid: 7" was printed too.
        likely.removeIf(line -> line.text().matches(".*\\bno[nt]?\\b.*")
                && said.contains(PrintedLine.shapeOf(line.text().replaceFirst("\\bno[nt]?\\b ?", ""))));
        List<PrintedLine> ends = List.copyOf(likely.subList(Math.max(0, likely.size() - 2), likely.size()));
        prefer(
                likely,
                line -> isRare(line.text()) || (PrintedLine.shapeOf(line.text()).isEmpty() && ends.contains(line)));
        // A line that is one word is more often a piece of the input.
        prefer(
                likely,
                line -> !line.text().matches("\\S*\\p{L}\\S*") || (ends.contains(line) && shapes.size() <= REPEATS));
        if (likely.isEmpty()) {
            return Optional.empty();
        }
        PrintedLine last = likely.remove(likely.size() - 1);
        if (!bothParts || part == 2) {
            return Optional.of(last);
        }
        prefer(likely, line -> line.likeness(last) >= LIKE);
        return likely.stream()
                .reduce((earlier, later) -> later)
                .filter(line -> !line.values().get(0).equals(last.values().get(0)));
    }

    private static void prefer(List<PrintedLine> lines, Predicate<PrintedLine> better) {
        if (lines.stream().anyMatch(better)) {
            lines.removeIf(better.negate());
        }
    }

    private boolean isRare(String line) {
        return shapes.getOrDefault(PrintedLine.shapeOf(line), 0) < REPEATS;
    }

    /** A row has ink and background, whatever their symbols, and perhaps a margin. */
    private static boolean isPictureRow(String line) {
        return line.length() >= SHORTEST_ROW
                && line.length() <= LONGEST_LINE
                && !line.isBlank()
                && line.replace(" ", "").codePoints().distinct().limit(3).count() <= 2;
    }

    /** Drops blank lines, and follows each picture of letters with what it spells. */
    private static List<Numbered> withLetters(List<String> printed, int firstNumber) {
        List<Numbered> lines = new ArrayList<>();
        List<String> picture = new ArrayList<>();
        for (int i = 0; i <= printed.size(); i++) {
            String line = i < printed.size() ? printed.get(i) : "";
            int number = firstNumber + i;
            if (isPictureRow(line)) {
                picture.add(line);
            } else if (!picture.isEmpty()) {
                // Rules of dashes may frame it, or stand above it.
                picture.removeIf(row -> row.matches("\\s*[-=_]+\\s*"));
                Letters.in(String.join("\n", picture))
                        .ifPresent(letters -> lines.add(new Numbered(number - 1, "which spells: " + letters)));
                picture.clear();
            }
            if (line.length() <= LONGEST_LINE && PrintedLine.mayLabel(line)) {
                PrintedLine.splitParts(line).forEach(half -> lines.add(new Numbered(number, half)));
            } else if (!line.isBlank()) {
                lines.add(new Numbered(number, line));
            }
        }
        return lines;
    }
}
