package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.support.format.Table;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/** The table of {@code list}. */
final class ListTable {
    private ListTable() {}

    /** It shows the plugins' entries if any has one, and their notes below the table. */
    static void print(Catalog catalog, Terminal terminal) {
        List<String> headings = new ArrayList<>(List.of("Puzzle", "Title", "Source"));
        if (catalog.plugins().stream().anyMatch(plugin -> !plugin.entry().isEmpty())) {
            headings.add("Entry");
        }
        Table table = new Table(headings, headings.size());
        List<String> notes = new ArrayList<>();
        for (Plugin plugin : catalog.plugins()) {

            table.add(List.of(
                    Style.PLAIN.of(plugin.day().toString()),
                    Style.PLAIN.of(plugin.title()),
                    Style.FAINT.of(plugin.source()),
                    Style.PLAIN.of(plugin.entry())));
            plugin.notes().forEach(note -> notes.add(plugin.day() + ": " + note));
        }
        table.print(terminal);
        notes.forEach(terminal::note);
        ErrorPrinter.print(catalog.problems(), terminal);
    }
}
