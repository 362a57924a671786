package dev.tinsel.runner.cli;

import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.solve.Attempt;
import dev.tinsel.runner.solve.Catalog;
import dev.tinsel.runner.solve.Plan;
import dev.tinsel.runner.solve.Plugin;
import dev.tinsel.runner.solve.Report;
import dev.tinsel.runner.solve.Result;
import dev.tinsel.runner.workspace.Day;
import dev.tinsel.runner.workspace.UserError;
import java.util.List;
import java.util.Optional;

/** {@code tinsel submit}. */
final class SubmitCommand implements Command {
    @Override
    public void declare(Syntax syntax) {
        syntax.words("NAME", "1", "The puzzle; with --answer, any YEAR/DAY.")
                .value("--part", "1|2", "The part to submit. Required.")
                .value("--answer", "TEXT", "Send this, and solve nothing.")
                .source()
                .flag("--yes", "Do not ask first.")
                .examples(
                        "  tinsel submit chiton --part 1", "  tinsel submit 2022/10 --part 2 --answer ABCDEFGH --yes");
    }

    @Override
    public int run(Invocation call) {
        if (!call.has("--part")) {
            throw new UserError("Say which part to submit: --part 1 or --part 2.");
        }
        int part = call.parts().get(0);
        String answer = call.value("--answer");
        try (Session session = call.open(false)) {
            Optional<Day> date = Day.parse(call.words().get(0));
            Catalog catalog =
                    answer != null && date.isPresent() ? new Catalog(List.of(), List.of()) : call.select(session);
            Day day = date.orElseGet(() -> onlyDay(catalog));
            session.submitter().prepare(day, part, answer == null);
            if (answer == null) {
                Report report = session.runner().run(catalog, Plan.of(List.of(part)));
                answer = agreedAnswer(report).orElse(null);
                if (answer == null) {
                    RunTable.print(report, call.terminal());
                    call.terminal().note("Not sent: every solution of the day must give the same answer.");
                    return Math.max(1, report.exitStatus());
                }
            }
            return session.submitter().submit(day, part, answer, !call.has("--yes")) ? 0 : 1;
        }
    }

    private static Day onlyDay(Catalog catalog) {
        List<Day> days = catalog.plugins().stream().map(Plugin::day).distinct().toList();
        if (days.size() > 1) {
            throw new UserError("An answer belongs to one day, but that name selects " + days + ".");
        }
        return days.get(0);
    }

    /** A solution that lacks the part abstains; one that fails or finds no solution does not. */
    private static Optional<String> agreedAnswer(Report report) {
        List<Optional<String>> answers = report.attempts().stream()
                .map(Attempt::worst)
                .filter(result ->
                        result.solved() == null || result.solved().outcome().kind() != Outcome.Kind.NO_SUCH_PART)
                .map(Result::answer)
                .distinct()
                .toList();
        return answers.size() == 1 ? answers.get(0) : Optional.empty();
    }
}
