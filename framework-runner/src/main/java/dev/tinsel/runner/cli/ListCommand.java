package dev.tinsel.runner.cli;

import dev.tinsel.runner.report.JsonReport;
import dev.tinsel.runner.report.ListTable;
import dev.tinsel.runner.solve.Catalog;

/** {@code tinsel list}. */
final class ListCommand implements Command {
    @Override
    public void declare(Syntax syntax) {
        syntax.json().examples("  tinsel list --plugins ../shared-plugins");
    }

    @Override
    public int run(Invocation call) {
        Catalog catalog;
        try (Session session = call.open()) {
            catalog = session.discovery().discover();
        }
        if (call.has("--json")) {
            JsonReport.print(catalog, call.terminal());
        } else {
            ListTable.print(catalog, call.terminal());
        }
        return catalog.problems().isEmpty() ? 0 : 1;
    }
}
