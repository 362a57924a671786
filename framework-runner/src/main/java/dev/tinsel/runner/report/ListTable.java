package dev.tinsel.runner.report;

import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Terminal;
import java.util.List;

/** The table of {@code list}. */
public final class ListTable {
    private ListTable() {}

    public static void print(Catalog catalog, Terminal terminal) {
        Table table = new Table(List.of("Puzzle", "Title", "Source"), 3);
        for (Plugin plugin : catalog.plugins()) {
            table.add(List.of(
                    Style.PLAIN.of(plugin.day().toString()),
                    Style.PLAIN.of(plugin.title()),
                    Style.FAINT.of(plugin.source())));
        }
        table.print(terminal);
        ErrorPrinter.print(catalog.problems(), terminal);
    }
}
