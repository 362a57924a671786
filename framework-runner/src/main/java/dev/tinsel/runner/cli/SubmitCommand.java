package dev.tinsel.runner.cli;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.DayArguments;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.report.ErrorPrinter;
import dev.tinsel.runner.report.ProgressLine;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.Runner;
import dev.tinsel.runner.site.Candidate;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Terminal;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel submit}. */
final class SubmitCommand implements Command {
    private static final Option<Optional<String>> ANSWER =
            Option.text("--answer", "TEXT", "Send this, and solve nothing.");

    private static final Option<Boolean> FORCE =
            Option.flag("--force", "Send it even if an earlier verdict rules it out.");

    private final DayArguments dates;
    private final Discovery discovery;
    private final Runner runner;
    private final Submitter submitter;
    private final Terminal terminal;

    @Inject
    SubmitCommand(DayArguments dates, Discovery discovery, Runner runner, Submitter submitter, Terminal terminal) {
        this.dates = dates;
        this.discovery = discovery;
        this.runner = runner;
        this.submitter = submitter;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("NAME", "1..*", "The puzzle; with --answer, any YEAR/DAY.")
                .options(
                        Options.PART.meaning("The part to submit. Required."),
                        ANSWER,
                        Options.SOURCE,
                        FORCE,
                        Options.YES)
                .examples(
                        "  tinsel submit chiton --part 1", "  tinsel submit 2022/10 --part 2 --answer ABCDEFGH --yes");
    }

    @Override
    public int run(Arguments arguments) {
        int part = arguments
                .get(Options.PART)
                .orElseThrow(() -> new UserError("Say which part to submit: --part 1 or --part 2."));
        List<String> names = DayArguments.joined(arguments.words());
        Optional<Day> date = names.size() == 1 ? dates.dayOf(names.get(0)) : Optional.empty();
        Optional<String> answer = arguments.get(ANSWER);
        Catalog catalog = answer.isPresent() && date.isPresent()
                ? new Catalog(List.of(), List.of())
                : discovery.select(arguments.selection());
        if (catalog.isBroken() && answer.isEmpty()) {
            ErrorPrinter.print(catalog.problems(), terminal);
            return 1;
        }
        Day day = date.orElseGet(() -> onlyDay(names, catalog));
        submitter.prepare(day, part, answer.isEmpty());
        if (answer.isEmpty()) {
            Report report = runner.run(catalog, Plan.of(List.of(part)), new ProgressLine(terminal));
            Candidate candidate = Candidate.of(report.attempts(), part);
            answer = candidate.answer();
            if (answer.isEmpty()) {
                RunTable.print(catalog, report, terminal);
                terminal.note("Not sent: " + candidate.text() + ".");
                return Math.max(1, report.exitStatus());
            }
            ErrorPrinter.print(catalog.problems(), terminal);
        }
        Submission submission = new Submission(day, part, answer.get(), arguments.get(FORCE));
        return submitter.settle(submission).orElseGet(() -> send(submission, catalog, arguments)) ? 0 : 1;
    }

    private boolean send(Submission submission, Catalog catalog, Arguments arguments) {
        if (submission.part() == 2) {
            submitter.warnIfRepeated(
                    submission,
                    submitter
                            .recordedAnswer(submission.day(), 1)
                            .or(() -> arguments.has(ANSWER) ? Optional.empty() : solvePart1(catalog)));
        }
        if (!arguments.get(Options.YES) && !terminal.confirm(submission.question())) {
            terminal.print(List.of(Style.BAD.of("Not sent. Answer y, or pass --yes.")));
            return false;
        }
        return submitter.send(submission);
    }

    private Optional<String> solvePart1(Catalog catalog) {
        return Candidate.of(
                        runner.run(catalog, Plan.of(List.of(1)), new ProgressLine(terminal))
                                .attempts(),
                        1)
                .answer();
    }

    /** A file of unknown day that does not load may be the very day that the name was meant for. */
    private Day onlyDay(List<String> names, Catalog catalog) {
        List<Day> days = discovery.daysCalled(names).stream().sorted().toList();
        if (days.size() > 1) {
            throw new UserError("An answer belongs to one day, but that name selects " + days + ".");
        }
        List<Problem> undated = catalog.problems().stream()
                .filter(problem -> problem.exitStatus() == 0)
                .toList();
        if (!undated.isEmpty()) {
            ErrorPrinter.print(undated, terminal);
            throw new UserError(
                    "Not sent: " + undated.get(0).source() + " does not load, and may be the day that you mean."
                            + " Mend it, or name the day as YEAR/DAY, such as " + days.get(0) + ".");
        }
        return days.get(0);
    }
}
