package dev.tinsel.runner.cli;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.catalog.Catalog;
import dev.tinsel.runner.catalog.Dates;
import dev.tinsel.runner.catalog.Discovery;
import dev.tinsel.runner.catalog.Problem;
import dev.tinsel.runner.report.Findings;
import dev.tinsel.runner.report.ProgressLine;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Report;
import dev.tinsel.runner.run.Runner;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.terminal.Terminal;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** {@code tinsel submit}. */
final class SubmitCommand implements Command {
    private static final Option<Optional<String>> ANSWER =
            Option.text("--answer", "TEXT", "Send this, and solve nothing.");

    private final Dates dates;
    private final Discovery discovery;
    private final Runner runner;
    private final Submitter submitter;
    private final Terminal terminal;

    @Inject
    SubmitCommand(Dates dates, Discovery discovery, Runner runner, Submitter submitter, Terminal terminal) {
        this.dates = dates;
        this.discovery = discovery;
        this.runner = runner;
        this.submitter = submitter;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words("NAME", "1..*", "The puzzle; with --answer, any YEAR/DAY.")
                .options(Options.PART.meaning("The part to submit. Required."), ANSWER, Options.SOURCE, Options.YES)
                .examples(
                        "  tinsel submit chiton --part 1", "  tinsel submit 2022/10 --part 2 --answer ABCDEFGH --yes");
    }

    @Override
    public int run(Arguments arguments) {
        int part = arguments
                .get(Options.PART)
                .orElseThrow(() -> new UserError("Say which part to submit: --part 1 or --part 2."));
        List<String> names = Dates.joined(arguments.words());
        Optional<Day> date = names.size() == 1 ? dates.dayOf(names.get(0)) : Optional.empty();
        Optional<String> answer = arguments.get(ANSWER);
        Catalog catalog = answer.isPresent() && date.isPresent()
                ? new Catalog(List.of(), List.of())
                : discovery.select(arguments.selection());
        if (catalog.isBroken() && answer.isEmpty()) {
            Findings.print(catalog.problems(), terminal);
            return 1;
        }
        Day day = date.orElseGet(() -> onlyDay(names, catalog));
        submitter.prepare(day, part, answer.isEmpty());
        if (answer.isEmpty()) {
            Report report = runner.run(catalog, Plan.of(List.of(part)), new ProgressLine(terminal));
            answer = agreedAnswer(report);
            if (answer.isEmpty()) {
                RunTable.print(catalog, report, terminal);
                terminal.note("Not sent: every solution of the day must give the same answer.");
                return Math.max(1, report.exitStatus());
            }
            Findings.print(catalog.problems(), terminal);
        }
        return submitter.submit(day, part, answer.get(), !arguments.get(Options.YES)) ? 0 : 1;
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
            Findings.print(undated, terminal);
            throw new UserError(
                    "Not sent: " + undated.get(0).source() + " does not load, and may be the day that you mean."
                            + " Mend it, or name the day as YEAR/DAY, such as " + days.get(0) + ".");
        }
        return days.get(0);
    }

    /** A solution that lacks the part abstains; one that fails or finds no solution does not. */
    private static Optional<String> agreedAnswer(Report report) {
        List<Optional<String>> answers = report.attempts().stream()
                .map(Attempt::worst)
                .filter(result ->
                        result.solved() == null || !result.solved().answer().equals(Answer.noSuchPart()))
                .map(result -> result.answer().map(Letters::spelt))
                .distinct()
                .toList();
        return answers.size() == 1 ? answers.get(0) : Optional.empty();
    }
}
