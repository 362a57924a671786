package dev.tinsel.runner.support.format;

import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of text, aligned for a terminal or written as Markdown. */
public final class Table {
    private static final int GAP = 2;

    /** On a terminal, names are shortened no further than this to make room. */
    private static final int SHORTEST_NAME = 14;

    /** On a terminal, an answer that is wider than this sticks out in its own row, and leaves the others as they are. */
    private static final int WIDEST_ANSWER_COLUMN = 32;

    private final List<List<Styled>> rows = new ArrayList<>();
    private final Map<Integer, String> links = new HashMap<>();
    private final List<String> headings;
    private final Set<Integer> answerColumns = new HashSet<>();
    private final List<Integer> optionalColumns = new ArrayList<>();

    /** A column that is left out has the width 0. */
    private final int[] widths;

    private final int firstNumeric;
    private int printed;

    /** Columns from {@code firstNumeric} on are aligned to the right. */
    public Table(List<String> headings, int firstNumeric) {
        this.headings = List.copyOf(headings);
        this.firstNumeric = firstNumeric;
        this.widths = new int[headings.size()];
        List<Styled> cells = new ArrayList<>();
        for (String heading : headings) {
            cells.add(Style.STRONG.of(heading));
        }
        add(cells);
    }

    /** Cells missing at the end are left empty. */
    public void add(List<Styled> cells) {
        List<Styled> row = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            Styled cell = column < cells.size() ? cells.get(column) : Style.PLAIN.of("");
            row.add(cell.style().of(Printable.line(cell.text())));
        }
        rows.add(row);
    }

    /** Names the columns that a narrow terminal goes without, the least useful first. */
    public void mayOmit(String... names) {
        Stream.of(names).map(headings::indexOf).forEach(optionalColumns::add);
    }

    /** Names the columns whose cells are never shortened. */
    public void holdsAnswers(String... names) {
        Stream.of(names).map(headings::indexOf).forEach(answerColumns::add);
    }

    /** Makes the first cell of the last row a link, in Markdown. */
    public void link(String target) {
        links.put(rows.size() - 1, target);
    }

    /** Makes room in those of some columns that it has for rows to come, since those that are printed cannot move. */
    public void reserve(int width, String... names) {
        for (String name : names) {
            int column = headings.indexOf(name);
            if (printed == 0 && column >= 0) {
                widths[column] = Math.max(widths[column], width);
            }
        }
    }

    /**
     * Prints the rows that are not printed yet. On a terminal, the first call settles the columns. A pipe has room for any cell,
     * so there a row that needs wider columns gets them, under the headings once more.
     */
    public void print(Terminal terminal) {
        int limit = terminal.columns() == 0 ? Integer.MAX_VALUE : terminal.columns();
        int widthBefore = totalWidth();
        if (printed == 0 || terminal.columns() == 0) {
            measure(terminal.columns() == 0 ? Integer.MAX_VALUE : WIDEST_ANSWER_COLUMN);
            fit(limit);
        }
        if (printed > 0 && totalWidth() > widthBefore) {
            terminal.print("");
            print(rows.get(0), limit, terminal);
        }
        for (; printed < rows.size(); printed++) {
            print(rows.get(printed), limit, terminal);
        }
    }

    private void measure(int widestAnswer) {
        for (List<Styled> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                int width = width(row.get(column));
                if (!answerColumns.contains(column) || width <= widestAnswer) {
                    widths[column] = Math.max(widths[column], width);
                }
            }
        }
    }

    /** Leaves out optional columns, then gives up room that no cell uses yet, shortens names, and last narrows answers. */
    private void fit(int limit) {
        for (int column : optionalColumns) {
            widths[column] = totalWidth() > limit ? 0 : widths[column];
        }
        narrow(limit, column -> column > 0 && rows.stream().allMatch(row -> width(row.get(column)) < widths[column]));
        narrow(limit, column -> !answerColumns.contains(column));
        narrow(limit, answerColumns::contains);
    }

    /** Takes from the widest of some text columns, until the table fits or none can give more. */
    private void narrow(int limit, IntPredicate canGive) {
        while (totalWidth() > limit) {
            Optional<Integer> widest = IntStream.range(0, firstNumeric)
                    .filter(column -> widths[column] > SHORTEST_NAME && canGive.test(column))
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]));
            if (widest.isEmpty()) {
                return;
            }
            widths[widest.get()]--;
        }
    }

    private int totalWidth() {
        int total = -GAP;
        for (int width : widths) {
            total += width == 0 ? 0 : width + GAP;
        }
        return total;
    }

    /** A cell that is too wide pushes the next ones along, and one that would cross the edge starts a new line. */
    private void print(List<Styled> row, int limit, Terminal terminal) {
        List<Styled> line = new ArrayList<>();
        int used = 0;
        int columnStart = 0;
        for (int column = 0; column < widths.length; column++) {
            boolean isName = column < firstNumeric && !answerColumns.contains(column);
            Styled cell =
                    isName && terminal.columns() > 0 ? shortened(row.get(column), widths[column]) : row.get(column);
            if (widths[column] > 0 && !cell.text().isEmpty()) {
                int wanted = columnStart + (column < firstNumeric ? 0 : widths[column] - width(cell));
                int start = Math.max(wanted, used == 0 ? 0 : used + GAP);
                if (used > 0 && start + width(cell) > limit) {
                    terminal.print(line);
                    line = new ArrayList<>();
                    used = 0;
                    start = Math.max(0, Math.min(wanted, limit - width(cell)));
                }
                line.addAll(List.of(Style.PLAIN.of(" ".repeat(start - used)), cell));
                used = start + width(cell);
            }
            columnStart += widths[column] == 0 ? 0 : widths[column] + GAP;
        }
        terminal.print(line);
    }

    /** Both ends of a name tell something: a day or a folder, and a file. */
    private static Styled shortened(Styled cell, int width) {
        if (width(cell) <= width) {
            return cell;
        }
        String text = cell.text();
        return cell.style()
                .of(text.substring(0, text.offsetByCodePoints(0, width / 2)) + "…"
                        + text.substring(text.offsetByCodePoints(text.length(), width / 2 + 1 - width)));
    }

    /** Returns the headings, the line below them, and then a line for each row. No cell's text is taken for markup. */
    public List<String> markdown() {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<String> cells = new ArrayList<>();
            rows.get(i).forEach(cell -> cells.add(cell.text().replaceAll("[\\\\|<*_`\\[\\]&$]|~(?!\\d)", "\\\\$0")));
            if (links.containsKey(i)) {
                cells.set(0, "[" + cells.get(0) + "](" + links.get(i) + ")");
            }
            lines.add("| " + String.join(" | ", cells) + " |");
        }
        lines.add(1, "|" + "---|".repeat(firstNumeric) + "--:|".repeat(widths.length - firstNumeric));
        return lines;
    }

    private static int width(Styled cell) {
        return cell.text().codePointCount(0, cell.text().length());
    }
}
