package dev.tinsel.runner.host.program;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.host.Doubt;
import dev.tinsel.runner.host.methods.Parts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads answers from what a day printed. A line is an answer only if it alone labels its part, with one value and no
 * unit. Anything else is a guess.
 */
final class Printout {
    private static final int LINES_SHOWN = 10;
    private static final int LONGEST_LINE = 400;
    private static final int MOST_LINES = 60;

    /** A statement that prints this many lines is taken for debugging. */
    private static final int REPEATS = 4;

    private static final Pattern PICTURE_ROW = Pattern.compile("[ .]*[#█][ .#█]{3,}");

    private final List<String> printed;
    private final boolean complete;
    private final Map<String, Integer> shapes = new HashMap<>();

    /** The lines worth a closer look, in order: those with a label, those of a rare shape, and the last. */
    private final List<PrintedLine> lines = new ArrayList<>();

    /** Takes whether these are all the lines, or only the last. */
    Printout(List<String> printed, boolean complete) {
        this.printed = withLetters(printed);
        this.complete = complete;
        this.printed.forEach(line -> shapes.merge(PrintedLine.shapeOf(line), 1, Integer::sum));
        boolean counting = this.printed.stream().anyMatch(PrintedLine::counts);
        boolean afterLabel = false;
        for (int i = 0; i < this.printed.size(); i++) {
            String line = this.printed.get(i);
            boolean label = line.length() <= LONGEST_LINE && PrintedLine.mayLabel(line);
            boolean wanted = label || afterLabel || i >= this.printed.size() - LINES_SHOWN || isRare(line);
            if (wanted && line.length() <= LONGEST_LINE) {
                lines.add(PrintedLine.of(line, counting));
            }
            afterLabel = label;
        }
    }

    /** Returns the last lines that are not blank, cut to a length that can be shown. */
    static List<String> last(List<String> printed) {
        List<String> last = new ArrayList<>();
        for (int i = printed.size() - 1; i >= 0 && last.size() < LINES_SHOWN; i--) {
            String line = printed.get(i);
            if (!line.isBlank()) {
                last.add(0, line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line);
            }
        }
        return last;
    }

    Parts.Reading read(int part, boolean wholeDay) {
        List<PrintedLine> labelled = labelled(part);
        if (complete && labelled.size() == 1 && labelled.get(0).plain() && isLabel(labelled.get(0), wholeDay)) {
            return new Parts.Reading(Answer.of(labelled.get(0).values().get(0)), null);
        }
        List<PrintedLine> open = lines.stream()
                .filter(line -> !line.values().isEmpty() && (!wholeDay || line.part() != 3 - part))
                .toList();
        Optional<PrintedLine> guess = byLabel(part)
                .or(() -> byPlace(open, wholeDay && labelled(3 - part).isEmpty(), part));
        if (guess.isEmpty()
                && wholeDay
                && labelled.isEmpty()
                && labelled(3 - part).stream().anyMatch(PrintedLine::firm)) {
            return new Parts.Reading(Answer.noSuchPart(), null);
        }
        List<PrintedLine> offered = new ArrayList<>(open.subList(Math.max(0, open.size() - MOST_LINES), open.size()));
        guess.filter(line -> !offered.contains(line)).ifPresent(line -> offered.add(0, line));
        List<Doubt.Value> values = new ArrayList<>();
        offered.forEach(line -> line.values().forEach(value -> values.add(new Doubt.Value(value, line.text()))));
        String reason = printed.isEmpty()
                ? "It printed nothing."
                : "No printed line alone labels part " + part + ", with one value and no unit.";
        return new Parts.Reading(
                guess.map(line -> Answer.of(line.values().get(0))).orElse(Answer.noSuchPart()),
                new Doubt(reason, last(printed), values));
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

    /** The last line is the answer; of two parts, the last two are, and a single line may be either. */
    private Optional<PrintedLine> byPlace(List<PrintedLine> open, boolean bothParts, int part) {
        List<PrintedLine> likely = new ArrayList<>(open);
        likely.removeIf(PrintedLine::aside);
        Set<String> said =
                likely.stream().map(line -> PrintedLine.shapeOf(line.text())).collect(Collectors.toSet());
        // Beside a count of what is, the count of what is not is a check.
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
        int back = bothParts && part == 1 ? 2 : 1;
        return likely.isEmpty() ? Optional.empty() : Optional.of(likely.get(Math.max(0, likely.size() - back)));
    }

    private static void prefer(List<PrintedLine> lines, Predicate<PrintedLine> better) {
        if (lines.stream().anyMatch(better)) {
            lines.removeIf(better.negate());
        }
    }

    private boolean isRare(String line) {
        return shapes.getOrDefault(PrintedLine.shapeOf(line), 0) < REPEATS;
    }

    /** Drops blank lines, and follows each picture of letters with what it spells. */
    private static List<String> withLetters(List<String> printed) {
        List<String> lines = new ArrayList<>();
        List<String> picture = new ArrayList<>();
        for (int i = 0; i <= printed.size(); i++) {
            String line = i < printed.size() ? printed.get(i) : "";
            if (PICTURE_ROW.matcher(line).matches()) {
                picture.add(line);
            } else if (!picture.isEmpty()) {
                Letters.in(String.join("\n", picture)).ifPresent(letters -> lines.add("which spells: " + letters));
                picture.clear();
            }
            if (!line.isBlank()) {
                lines.add(line);
            }
        }
        return lines;
    }
}
