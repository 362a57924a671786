package dev.tinsel.runner.report;

import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Choice;
import dev.tinsel.runner.host.Recipe;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/** The table of {@code list}. */
public final class ListTable {
    private ListTable() {}

    /** Where days are adopted it shows their entries, and below them what Tinsel passed over. */
    public static void print(Catalog catalog, Terminal terminal) {
        List<String> headings = new ArrayList<>(List.of("Puzzle", "Title", "Source"));
        if (catalog.plugins().stream().anyMatch(plugin -> plugin.ref().source().recipe() != null)) {
            headings.add("Entry");
        }
        Table table = new Table(headings, headings.size());
        List<String> notes = new ArrayList<>();
        for (Plugin plugin : catalog.plugins()) {
            Recipe recipe = plugin.ref().source().recipe();
            table.add(List.of(
                    Style.PLAIN.of(plugin.day().toString()),
                    Style.PLAIN.of(plugin.title()),
                    Style.FAINT.of(plugin.source()),
                    Style.PLAIN.of(recipe == null ? "" : recipe.notation())));
            Choice choice = recipe == null ? null : recipe.choice();
            if (choice != null) {
                choice.passedOver().forEach(reason -> notes.add(plugin.day() + ": passed over: " + reason + "."));
                if (!choice.doubt().isEmpty()) {
                    notes.add(plugin.day() + ": its answers are guesses. " + choice.doubt());
                }
            }
        }
        table.print(terminal);
        notes.forEach(terminal::note);
        ErrorPrinter.print(catalog.problems(), terminal);
    }
}
