package dev.tinsel.runner.watch.screen;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.report.Cells;
import dev.tinsel.runner.core.report.CodeRemarks;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.report.ProgressLine;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.terminal.Line;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one round has found so far, as lines for the screen: each part's examples and inputs, and what went wrong. */
final class RoundRows implements RunListener {
    private static final int LABEL_WIDTH = "Part 1 ★  ".length();

    /** A part with more examples than this has the right ones counted in one row. */
    private static final int MOST_EXAMPLE_ROWS = 2;

    /** What a row is about. On a small screen the examples go first. */
    private enum Subject {
        INPUT,
        EXAMPLE,
        /** An example that fails but is only a guess, and so gets no more than one line. */
        FAILED_GUESS
    }

    /** A row that is not yet laid out, with the answers that are too long for it. */
    private record Row(Subject subject, String input, Styled answer, Styled time, List<String> below) {}

    private record Call(Plugin plugin, String input, int part) {}

    private final Catalog catalog;
    private final Map<String, Attempt> attempts = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<String> errors = new ArrayList<>();
    private List<String> notes = List.of();
    private @Nullable Call running;
    private Event.@Nullable Progress progress;

    RoundRows(Catalog catalog) {
        this.catalog = catalog;
        catalog.problems().forEach(problem -> errors.add(ErrorPrinter.describe(problem)));
    }

    @Override
    public synchronized void began(Plugin plugin, String input, Event.Began call) {
        running = new Call(plugin, input, Math.max(1, call.part()));
        progress = null;
    }

    @Override
    public synchronized void progressed(Event.Progress now) {
        progress = now;
    }

    @Override
    public void partEnded(Attempt soFar) {
        attempted(soFar);
    }

    @Override
    public synchronized void attempted(Attempt attempt) {
        progress = null;
        attempts.put(attempt.plugin().label() + attempt.plugin().source() + attempt.input(), attempt);
    }

    @Override
    public synchronized void warned(String warning) {
        warnings.add("warning: " + warning);
    }

    @Override
    public synchronized void ended(Report report) {
        progress = null;
        errors.clear();
        report.problems().forEach(problem -> errors.add(ErrorPrinter.describe(problem)));
        notes = report.notes();
    }

    synchronized void fail(String error) {
        errors.add(error);
    }

    String title() {
        int days = catalog.byDay().size();
        return days == 0 ? "" : days == 1 ? catalog.plugins().get(0).label() : days + " days";
    }

    /** Returns the results, wrapped, with only as many examples as fit in some rows. The inputs are there in any case. */
    synchronized List<Line> results(int columns, int stars, int rows) {
        List<Line> fitting = Line.wrapped(layOut(columns, stars, attempts.size()), columns);
        for (int examples = Math.min(attempts.size(), rows / 2); fitting.size() > rows && examples >= 0; examples--) {
            fitting = Line.wrapped(layOut(columns, stars, examples), columns);
        }
        return fitting;
    }

    private List<Line> layOut(int columns, int stars, int examplesPerPart) {
        List<Line> lines = new ArrayList<>();
        for (Plugin plugin : catalog.plugins()) {
            List<List<Row>> parts = List.of(rowsOf(plugin, 1), rowsOf(plugin, 2));
            int inputWidth = parts.stream()
                    .flatMap(List::stream)
                    .mapToInt(row -> row.input().length())
                    .max()
                    .orElse(0);
            if (catalog.plugins().size() > 1 && inputWidth > 0) {
                lines.add(Line.of(Style.STRONG.of(plugin.label()), Style.FAINT.of("  " + plugin.source())));
            }
            for (int part = 1; part <= 2; part++) {
                Line label = Line.of(Style.STRONG.of("Part " + part), Style.NOTABLE.of(part <= stars ? " ★" : ""));
                int examples = 0;
                for (Row row : parts.get(part - 1)) {
                    if (row.subject() == Subject.INPUT || examples++ < examplesPerPart) {
                        lines.addAll(linesOf(label.padded(LABEL_WIDTH), row, inputWidth, columns));
                        label = Line.EMPTY;
                    }
                }
            }
        }
        return lines;
    }

    /** Returns the errors, then the warnings, then what helps to read the results.
     *
     * @param withGuesses whether to tell why guessed examples have failed
     */
    synchronized List<Line> remarks(boolean withGuesses) {
        Set<Styled> remarks = new LinkedHashSet<>();
        errors.forEach(error -> remarks.add(Style.BAD.of(error)));
        attempts.values().stream()
                .filter(attempt -> withGuesses
                        || attempt.results().stream()
                                .anyMatch(result -> result.failure() != null && !result.failsGuess()))
                .forEach(attempt -> ErrorPrinter.failures(attempt).forEach(error -> remarks.add(Style.BAD.of(error))));
        for (Attempt attempt : attempts.values()) {
            CodeRemarks.of(attempt).forEach(remark -> remarks.add(Style.NOTABLE.of(remark)));
            attempt.results().stream()
                    .filter(Result::isUnconfirmed)
                    .map(Result::doubt)
                    .filter(Objects::nonNull)
                    .forEach(doubt -> remarks.add(Style.NOTABLE.of(doubt.reason())));
        }
        Stream.concat(warnings.stream(), notes.stream()).forEach(note -> remarks.add(Style.NOTABLE.of(note)));

        return remarks.stream().flatMap(remark -> Line.split(remark).stream()).toList();
    }

    private List<Row> rowsOf(Plugin plugin, int part) {
        List<Attempt> own = attempts.values().stream()
                .filter(attempt -> attempt.plugin().equals(plugin))
                .toList();
        List<Attempt> examples = own.stream()
                .filter(attempt -> attempt.kind() == Attempt.Kind.EXAMPLE
                        && attempt.part(part).isPresent())
                .toList();
        List<Attempt> passed = examples.stream()
                .filter(example -> examples.size() > MOST_EXAMPLE_ROWS
                        && example.part(part).orElseThrow().isVerified())
                .toList();
        List<Row> rows = new ArrayList<>();
        if (passed.size() > 1) {
            rows.add(new Row(
                    Subject.EXAMPLE,
                    passed.size() + " examples",
                    Style.GOOD.of("right"),
                    Style.PLAIN.of(""),
                    List.of()));
        }
        for (Attempt attempt : own) {
            if (passed.size() < 2 || !passed.contains(attempt)) {
                rowOf(attempt, part).ifPresent(rows::add);
            }
        }
        if (progress != null && running != null && running.plugin().equals(plugin) && running.part() == part) {
            rows.add(new Row(
                    Subject.INPUT,
                    running.input(),
                    Style.PLAIN.of("running, " + ProgressLine.describe(progress)),
                    Style.PLAIN.of(""),
                    List.of()));
        }
        return rows;
    }

    private Optional<Row> rowOf(Attempt attempt, int part) {
        if (part == 1 && attempt.skippedPart1().isPresent()) {
            Styled earlier = Cells.answer(attempt.skippedPart1().get());
            return Optional.of(
                    new Row(Subject.INPUT, attempt.input(), earlier, Style.FAINT.of("not run again"), List.of()));
        }
        return attempt.part(part).map(result -> rowOf(attempt, result));
    }

    private static Row rowOf(Attempt attempt, Result result) {
        Styled time = attempt.finding(result.part())
                .map(finding -> Style.NOTABLE.of(finding.kind()))
                .orElse(timeOf(attempt, result));
        Styled answer = result.status() == Status.NO_SUCH_PART ? Style.FAINT.of("not written") : Cells.answer(result);
        if (result.failsGuess()) {
            String text = answer.text() + (result.failure() == null ? "" : " (only a guess; o shows why)");
            return new Row(Subject.FAILED_GUESS, attempt.input(), Style.NOTABLE.of(text), time, List.of());
        }
        Subject subject = attempt.kind() == Attempt.Kind.EXAMPLE ? Subject.EXAMPLE : Subject.INPUT;
        return new Row(subject, attempt.input(), answer, time, Cells.linesBelow(result));
    }

    /** There is no column for parsing, which for a plain day is its constructor. So each part's time includes that. */
    private static Styled timeOf(Attempt attempt, Result result) {
        Event.Solved solved = result.status() == Status.NO_SUCH_PART ? null : result.solved();
        return Style.FAINT.of(solved == null ? "" : Units.time(attempt.parseNanos() + solved.nanos()));
    }

    /** An answer that has no room beside its input gets the next line to itself. */
    private static List<Line> linesOf(Line label, Row row, int inputWidth, int columns) {
        Line start = label.plus(Style.PLAIN.of(row.input())).padded(LABEL_WIDTH + inputWidth + 2);
        Line whole = start.plus(row.answer());
        if (row.subject() == Subject.FAILED_GUESS) {
            return whole.withRight(row.time(), columns).wrapped(columns).subList(0, 1);
        }
        List<Line> lines =
                new ArrayList<>(List.of((whole.width() <= columns ? whole : start).withRight(row.time(), columns)));
        if (whole.width() > columns) {
            int indent =
                    Math.min(LABEL_WIDTH + 2, columns - Line.of(row.answer()).width());
            lines.add(Line.EMPTY.padded(indent).plus(row.answer()));
        }
        row.below().forEach(text -> lines.add(Line.of(Style.STRONG.of(text))));
        return lines;
    }
}
