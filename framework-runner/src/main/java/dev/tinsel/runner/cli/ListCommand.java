package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Discovery;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.report.JsonReport;
import dev.tinsel.runner.support.terminal.Terminal;
import javax.inject.Inject;

/** {@code tinsel list}. */
final class ListCommand implements Command {
    private final Discovery discovery;
    private final Terminal terminal;

    @Inject
    ListCommand(Discovery discovery, Terminal terminal) {
        this.discovery = discovery;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.options(Options.JSON).examples("  tinsel list --plugins ../shared-plugins");
    }

    @Override
    public int run(Arguments arguments) {
        Catalog catalog = discovery.select(Selection.ALL);
        if (arguments.get(Options.JSON)) {
            JsonReport.print(catalog, terminal);
        } else {
            ListTable.print(catalog, terminal);
        }
        return catalog.isBroken() ? 1 : 0;
    }
}
