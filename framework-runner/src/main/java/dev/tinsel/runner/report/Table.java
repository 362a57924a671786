package dev.tinsel.runner.report;

import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Styled;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Columns of text, aligned for a terminal or written as Markdown. */
final class Table {
    private final List<List<Styled>> rows = new ArrayList<>();
    private final int firstNumeric;

    /** Columns from {@code firstNumeric} on are aligned to the right. */
    Table(List<String> headings, int firstNumeric) {
        this.firstNumeric = firstNumeric;
        List<Styled> cells = new ArrayList<>();
        for (String heading : headings) {
            cells.add(Style.STRONG.of(heading));
        }
        add(cells);
    }

    /** Cells missing at the end are left empty. */
    void add(List<Styled> cells) {
        List<Styled> row = new ArrayList<>();
        for (Styled cell : cells) {
            row.add(cell.style().of(Printable.line(cell.text())));
        }
        while (!rows.isEmpty() && row.size() < rows.get(0).size()) {
            row.add(Style.PLAIN.of(""));
        }
        rows.add(row);
    }

    void print(Terminal terminal) {
        int[] widths = new int[rows.get(0).size()];
        for (List<Styled> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        for (List<Styled> row : rows) {
            List<Styled> line = new ArrayList<>();
            int owed = 0;
            for (int column = 0; column < widths.length; column++) {
                Styled cell = row.get(column);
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
            terminal.print(rows.get(i).stream()
                    .map(cell -> cell.text().replaceAll("[\\\\|<*_`\\[]", "\\\\$0"))
                    .collect(Collectors.joining(" | ", "| ", " |")));
            if (i == 0) {
                terminal.print("|" + "---|".repeat(firstNumeric)
                        + "--:|".repeat(rows.get(0).size() - firstNumeric));
            }
        }
    }

    private static int width(Styled cell) {
        return cell.text().codePointCount(0, cell.text().length());
    }
}
