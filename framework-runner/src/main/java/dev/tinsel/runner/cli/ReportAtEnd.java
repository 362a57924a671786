package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.report.ProgressLine;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.function.Consumer;

/** For a format that needs the whole report: shows only progress until the run ends, or is cancelled. */
final class ReportAtEnd extends ProgressLine {
    private final Consumer<Report> printer;

    ReportAtEnd(Terminal terminal, Consumer<Report> printer) {
        super(terminal);
        this.printer = printer;
    }

    @Override
    public void ended(Report report) {
        super.ended(report);
        printer.accept(report);
    }
}
