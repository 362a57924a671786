package dev.tinsel.runner.report;

import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Styled;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Columns of text, aligned for a terminal or written as Markdown. */
final class Table {
    private final List<List<Styled>> rows = new ArrayList<>();
    private final Map<Integer, String> links = new HashMap<>();
    private final int[] widths;
    private final int firstNumeric;
    private int printed;

    /** Columns from {@code firstNumeric} on are aligned to the right. */
    Table(List<String> headings, int firstNumeric) {
        this.firstNumeric = firstNumeric;
        this.widths = new int[headings.size()];
        List<Styled> cells = new ArrayList<>();
        for (String heading : headings) {
            cells.add(Style.STRONG.of(heading));
        }
        add(cells);
    }

    /** Cells missing at the end are left empty. */
    void add(List<Styled> cells) {
        List<Styled> row = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            Styled cell = column < cells.size() ? cells.get(column) : Style.PLAIN.of("");
            row.add(cell.style().of(Printable.line(cell.text())));
            reserve(column, width(row.get(column)));
        }
        rows.add(row);
    }

    /** Makes the first cell of the last row a link, in Markdown. */
    void link(String target) {
        links.put(rows.size() - 1, target);
    }

    /** Makes room for rows to come, since those that are printed cannot move. */
    void reserve(int column, int width) {
        widths[column] = Math.max(widths[column], width);
    }

    /** Prints the rows that are not printed yet. */
    void print(Terminal terminal) {
        for (; printed < rows.size(); printed++) {
            List<Styled> line = new ArrayList<>();
            int owed = 0;
            for (int column = 0; column < widths.length; column++) {
                Styled cell = rows.get(printed).get(column);
                int padding = widths[column] - width(cell);
                owed += column >= firstNumeric ? padding : 0;
                if (!cell.text().isEmpty()) {
                    line.add(Style.PLAIN.of(" ".repeat(owed)));
                    line.add(cell);
                    owed = 0;
                }
                owed += 2 + (column >= firstNumeric ? 0 : padding);
            }
            terminal.print(line);
        }
    }

    void printMarkdown(Terminal terminal) {
        for (int i = 0; i < rows.size(); i++) {
            List<String> cells = new ArrayList<>();
            rows.get(i).forEach(cell -> cells.add(cell.text().replaceAll("[\\\\|<*_`\\[\\]]", "\\\\$0")));
            if (links.containsKey(i)) {
                cells.set(0, "[" + cells.get(0) + "](" + links.get(i) + ")");
            }
            terminal.print("| " + String.join(" | ", cells) + " |");
            if (i == 0) {
                terminal.print("|" + "---|".repeat(firstNumeric) + "--:|".repeat(widths.length - firstNumeric));
            }
        }
    }

    private static int width(Styled cell) {
        return cell.text().codePointCount(0, cell.text().length());
    }
}
