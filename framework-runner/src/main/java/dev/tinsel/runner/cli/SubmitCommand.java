package dev.tinsel.runner.cli;

import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.DayArguments;
import dev.tinsel.runner.core.catalog.Discovery;
import dev.tinsel.runner.core.catalog.Problem;
import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.report.ProgressLine;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Candidate;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Runner;
import dev.tinsel.runner.site.AcceptedAnswers;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.source.overflow.Checks;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel submit}. */
final class SubmitCommand implements Command {
    private static final Option<Optional<String>> ANSWER =
            Option.text("--answer", "TEXT", "Send this, and solve nothing.");

    private static final Option<Boolean> FORCE =
            Option.flag("--force", "Send it even if an example, part 1 or an earlier answer speaks against it.");

    private final DayArguments dates;
    private final Discovery discovery;
    private final Runner runner;
    private final InputFolder inputFolder;
    private final AnswerGate gate;
    private final AcceptedAnswers accepted;
    private final Submitter submitter;
    private final Terminal terminal;

    @Inject
    SubmitCommand(
            DayArguments dates,
            Discovery discovery,
            Runner runner,
            InputFolder inputFolder,
            AnswerGate gate,
            AcceptedAnswers accepted,
            Submitter submitter,
            Terminal terminal) {
        this.dates = dates;
        this.discovery = discovery;
        this.runner = runner;
        this.inputFolder = inputFolder;
        this.gate = gate;
        this.accepted = accepted;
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
        Optional<Day> date = names.size() == 1 ? dates.dateOf(names.get(0)) : Optional.empty();
        Optional<String> answer = arguments.get(ANSWER);
        Catalog catalog = answer.isPresent() && date.isPresent()
                ? new Catalog(List.of(), List.of())
                : discovery.select(arguments.selection());
        if (catalog.isBroken() && answer.isEmpty()) {
            ErrorPrinter.print(catalog.problems(), terminal);
            return 1;
        }
        Day day = date.orElseGet(() -> onlyDay(names, catalog));
        submitter.prepare(day, part);

        Candidate candidate;
        int failure = 1;
        if (answer.isPresent()) {
            candidate = gate.typed(day, part, answer.get(), accepted.readInput(day));
        } else {
            Report report = solve(day, part, catalog, arguments.get(FORCE));
            candidate = gate.toSend(report.attempts(), part, arguments.get(FORCE));
            failure = Math.max(1, report.exitStatus());
            if (candidate.claim().isEmpty()) {
                RunTable.print(catalog, report, terminal);
            } else {
                report.attempts()
                        .forEach(attempt -> ErrorPrinter.failures(attempt).forEach(terminal::note));
                ErrorPrinter.print(report.problems(), terminal);
            }
        }
        if (candidate.claim().isEmpty()) {
            terminal.note("Not sent: " + candidate.whyNone() + "."
                    + (candidate.yieldsToForce() ? " To send it anyway, add --force." : ""));
            return failure;
        }
        Submission submission = new Submission(candidate.claim().get(), arguments.get(FORCE));
        return submitter.settle(submission).orElseGet(() -> askAndSend(submission, arguments)) ? 0 : 1;
    }

    /** Solves as {@code start} does: checked, the examples first, and part 2 after part 1, whose work it may need. */
    private Report solve(Day day, int part, Catalog catalog, boolean forced) {
        if (inputFolder.lacks(day)) {
            throw new UserError("You have no input for " + day + ", and a sample's answer is never submitted."
                    + " Run: tinsel fetch " + day);
        }
        Plan.Scope scope = forced ? Plan.Scope.INPUTS : Plan.Scope.EXAMPLES_FIRST;
        return runner.run(
                catalog, Plan.of(List.of(1, 2).subList(0, part), scope, new Checks()), new ProgressLine(terminal));
    }

    private boolean askAndSend(Submission submission, Arguments arguments) {
        Duration left = submitter.waitLeft();
        if (!left.isZero()) {
            terminal.print(List.of(Style.NOTABLE.of(
                    "Not sent: the site asked you to wait; " + EventCalendar.inWords(left) + " is left.")));
            return false;
        }
        submitter.warn(submission);
        if (!arguments.get(Options.YES) && !terminal.confirm(submission.question())) {
            terminal.print(List.of(Style.NOTABLE.of("Not sent. Answer y, or pass --yes.")));
            return false;
        }
        boolean right = CtrlC.interrupts(() -> submitter.send(submission));
        Duration pause = submitter.waitLeft();
        if (!pause.isZero()) {
            terminal.print("Wait " + EventCalendar.inWords(pause) + " before the next.");
        }
        return right;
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
