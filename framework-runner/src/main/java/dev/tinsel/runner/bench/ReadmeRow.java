package dev.tinsel.runner.bench;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.format.Table;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.terminal.Style;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One day's line in the table of a README. That table is all that is kept of earlier benchmarks, so a line that is not timed
 * again stays as it is, and the chart reads its figures from it.
 *
 * @param cells the day with its title, the stars, and the times of part 1, part 2 and in all, each as plain text
 */
record ReadmeRow(Day day, List<String> cells, String line) {
    private static final List<String> HEADINGS = List.of("Day", "Stars", "Part 1", "Part 2", "Total");
    private static final Pattern CELL = Pattern.compile("\\|((?:\\\\.|[^|\\\\])*+)(?=\\|)");
    private static final Pattern LINK = Pattern.compile("^\\[(.*)]\\([^)]*\\)$");

    static List<String> headingLines() {
        return new Table(HEADINGS, 2).markdown();
    }

    /** Makes the row of a day from its cells. */
    static ReadmeRow of(List<String> cells, Optional<String> link) {
        Table table = new Table(HEADINGS, 2);
        table.add(cells.stream().map(Style.PLAIN::of).toList());
        link.ifPresent(table::link);
        return parse(table.markdown().get(2)).orElseThrow();
    }

    /** Returns nothing for a line that is no row of a day. */
    static Optional<ReadmeRow> parse(String line) {
        List<String> cells = CELL.matcher(line)
                .results()
                .map(cell ->
                        LINK.matcher(cell.group(1).strip()).replaceFirst("$1").replaceAll("\\\\(\\p{Punct})", "$1"))
                .toList();
        return cells.size() < HEADINGS.size()
                ? Optional.empty()
                : Day.parse(cells.get(0).split(" ", 2)[0]).map(day -> new ReadmeRow(day, cells, line));
    }

    String title() {
        return cells.get(0).replaceFirst("\\S+ ?", "");
    }

    long partNanos(int part) {
        return nanosIn(cells.get(1 + part));
    }

    long totalNanos() {
        return nanosIn(total());
    }

    /** Returns the total as it is written, or what went wrong if there is none. */
    String outcome() {
        return total().isEmpty() ? cells.get(1).replaceAll("[⭐☆]", "").strip() : total();
    }

    boolean timedOut() {
        return total().startsWith(">");
    }

    private String total() {
        return cells.get(4);
    }

    /** A lower bound counts as the time itself. */
    private static long nanosIn(String cell) {
        return Units.nanosIn(cell.replaceFirst("^>", ""));
    }
}
