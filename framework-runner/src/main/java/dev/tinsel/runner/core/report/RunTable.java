package dev.tinsel.runner.core.report;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.format.Table;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The table of {@code run}, as it happens. Rows wait a moment, so that a quick run gets columns that fit. While a part
 * keeps a row waiting, the answers before it get lines of their own.
 */
public final class RunTable extends ProgressLine {
    private static final long PATIENCE_NANOS = 200_000_000;

    /** In a run of many days, an answer gets a line of its own only after this wait, and only off a terminal. */
    private static final long PATIENCE_AMONG_MANY_NANOS = 1_000_000_000;

    private static final int USUAL_INPUT_WIDTH = "examples/2022/24.txt".length();
    private static final int USUAL_ANSWER_WIDTH = 15;
    private static final int TIME_WIDTH = "1.23 ms".length();

    private final Terminal terminal;
    private final Catalog catalog;
    private final String aboutColdTimes;

    private final boolean showsSource;

    private final AttemptTable rows;
    private final Table table;
    private final long start = System.nanoTime();

    /** Attempts with answers that are neither in a row nor on a line yet. */
    private final Map<String, Attempt> waiting = new LinkedHashMap<>();

    private final Set<String> announced = new HashSet<>();

    /** The failures of examples, which are told as soon as anything keeps the run waiting. */
    private final Set<String> exampleFailures = new LinkedHashSet<>();

    private final Set<String> told = new HashSet<>();
    private boolean rowsWait;
    private boolean anyVerified;

    public RunTable(Terminal terminal, Catalog catalog) {
        this(terminal, catalog, "");
    }

    /** Makes one that adds a sentence where it says that the times are cold. */
    public RunTable(Terminal terminal, Catalog catalog, String aboutColdTimes) {
        super(terminal);
        this.aboutColdTimes = aboutColdTimes;
        this.terminal = terminal;
        this.catalog = catalog;
        showsSource = catalog.hasRivals();
        rows = new AttemptTable(showsSource, List.of(AttemptTable.INPUT, answerTo(1), answerTo(2)), AttemptTable.TIMES);
        table = rows.layout();
        table.mayOmit("Parse", "Part 1", "Part 2");
        table.holdsAnswers("Answer 1", "Answer 2");
    }

    /** Prints a run that is over. */
    public static void print(Catalog catalog, Report report, Terminal terminal) {
        RunTable table = new RunTable(terminal, catalog);
        report.attempts().forEach(table::add);
        table.ended(report);
    }

    @Override
    public void progressed(Event.Progress progress) {
        super.progressed(progress);
        flushIfSlow();
        boolean longWait = progress.nanos() >= PATIENCE_AMONG_MANY_NANOS && !terminal.isLive();
        if (catalog.plugins().size() == 1 || longWait) {
            flush();
            exampleFailures.stream().filter(told::add).forEach(terminal::note);
            waiting.values().forEach(this::announce);
            waiting.clear();
        }
    }

    @Override
    public void partEnded(Attempt soFar) {
        super.partEnded(soFar);
        waiting.put(nameOf(soFar), soFar);
    }

    @Override
    public void attempted(Attempt attempt) {
        super.attempted(attempt);
        waiting.remove(nameOf(attempt));
        if (attempt.kind() == Attempt.Kind.EXAMPLE) {
            exampleFailures.addAll(ErrorPrinter.failures(attempt));
        }
        add(attempt);
        if (catalog.plugins().size() > 1) {
            flushIfSlow();
        }
    }

    @Override
    public void ended(Report report) {
        super.ended(report);
        if (!report.attempts().isEmpty()) {
            addTotal(report);
            table.print(terminal);
            report.attempts().forEach(this::printLongAnswers);
            terminal.print("");
            String times = (Cells.timesLegend(report) + " "
                            + (Cells.anyWarmedUp(report.attempts()) ? "" : aboutColdTimes))
                    .strip();
            terminal.print(List.of(Style.FAINT.of(times)));
            report.notes().forEach(note -> terminal.print(List.of(Style.NOTABLE.of(note))));
        }
        ErrorPrinter.print(report, terminal, told);
    }

    private static AttemptTable.Column answerTo(int part) {
        return new AttemptTable.Column(
                "Answer " + part,
                attempt -> attempt.part(part).map(Cells::answer).orElse(Style.PLAIN.of("")));
    }

    private void add(Attempt attempt) {
        for (Result result : attempt.results()) {
            anyVerified |= result.isVerified();
        }
        rows.add(attempt);
        rowsWait = true;
    }

    private void addTotal(Report report) {
        long total = 0;
        int counted = 0;
        boolean timedOut = false;
        for (Attempt attempt : report.attempts()) {
            if (attempt.kind() == Attempt.Kind.OWN) {
                total += attempt.totalNanos();
                timedOut |= attempt.timedOut();
                counted++;
            }
        }
        if (counted > 1) {
            rows.addTotal("Total", Cells.total(total, timedOut));
        }
    }

    private void flushIfSlow() {
        if (System.nanoTime() - start >= PATIENCE_NANOS) {
            flush();
        }
    }

    private void flush() {
        if (!rowsWait) {
            return;
        }
        rowsWait = false;
        for (Plugin plugin : catalog.plugins()) {
            table.reserve(plugin.label().length(), "Puzzle");
            table.reserve(plugin.source().length(), "Source");
        }
        table.reserve(USUAL_INPUT_WIDTH, "Input");
        table.reserve(USUAL_ANSWER_WIDTH + (anyVerified ? " (right)".length() : 0), "Answer 1", "Answer 2");
        table.reserve(TIME_WIDTH, "Parse", "Part 1", "Part 2", "Total");
        table.print(terminal);
    }

    private void announce(Attempt attempt) {
        for (Result result : attempt.results()) {
            String heading = "Part " + result.part() + " of " + attempt.plugin().day()
                    + (showsSource ? " (" + attempt.plugin().source() + ")" : "") + " on " + attempt.input()
                    + ": ";
            if (announced.add(heading)) {
                Failure failure = result.failure();
                Styled answer = failure == null ? Cells.answer(result) : Style.BAD.of(failure.message());
                terminal.print(List.of(Style.PLAIN.of(Printable.line(heading)), answer));
                Cells.linesBelow(result).forEach(terminal::print);
            }
        }
    }

    private void printLongAnswers(Attempt attempt) {
        for (Result result : attempt.results()) {
            if (result.solved() != null) {
                String heading = nameOf(attempt) + ", part " + result.part();
                printIfLong(heading + ":", result.solved().answer());
                Answer right = Cells.shownExpectation(result);
                if (right != null) {
                    printIfLong(heading + ", expected:", right);
                }
            }
        }
    }

    private void printIfLong(String heading, Answer answer) {
        if (!Cells.fits(answer)) {
            String letters =
                    Letters.in(answer.toString()).map(spelt -> " " + spelt).orElse("");
            terminal.print("");
            terminal.print(List.of(Style.STRONG.of(Printable.line(heading) + letters)));
            answer.toString().lines().forEach(terminal::print);
        }
    }

    private static String nameOf(Attempt attempt) {
        return attempt.plugin().label() + " (" + attempt.plugin().source() + "), " + attempt.input();
    }
}
