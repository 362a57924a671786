package dev.tinsel.runner;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.app.Machine;
import dev.tinsel.runner.app.SessionComponent;
import dev.tinsel.runner.cli.Options;
import dev.tinsel.runner.cli.Session;
import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.LocalHost;
import dev.tinsel.runner.host.Outcome;
import dev.tinsel.runner.host.Ref;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.plugin.OwnClass;
import dev.tinsel.runner.plugin.PluginException;
import dev.tinsel.runner.plugin.Source;
import dev.tinsel.runner.report.RunTable;
import dev.tinsel.runner.solve.Catalog;
import dev.tinsel.runner.solve.Plan;
import dev.tinsel.runner.solve.Plugin;
import dev.tinsel.runner.solve.Report;
import dev.tinsel.runner.solve.Result;
import dev.tinsel.runner.solve.Status;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Day;
import dev.tinsel.runner.workspace.UserError;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a puzzle from your own {@code main} or test: in this JVM, and with no time-out to trip a breakpoint.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *     Tinsel.run(Day15.class);
 * }
 * }</pre>
 *
 * <p>The working directory is the workspace: inputs, settings and known answers are found as {@code tinsel run} finds
 * them, and the same table is printed.
 */
public final class Tinsel {
    private Tinsel() {}

    /**
     * Runs a {@link Puzzle}, or a plain class with {@code part1} and {@code part2} whose name holds its year and day.
     *
     * @return the answers of part 1 and part 2
     * @throws IllegalStateException if there is no input, a part fails, or an answer is not the known one
     */
    public static List<Answer> run(Class<?> solution) {
        return solve(solution, null);
    }

    /** Runs a plain class whose name does not tell its day, as {@link #run(Class)} does. */
    public static List<Answer> run(int year, int day, Class<?> solution) {
        return solve(solution, new Day(year, day));
    }

    private static List<Answer> solve(Class<?> solution, @Nullable Day day) {
        Machine machine = Machine.of(new Terminal(System.in, System.out, System.err, false, false));
        Options options = new Options(List.of(), List.of(), null, null, true, false, List.of(), false, true);
        try (Host host = new LocalHost(new OwnClass(solution, day), machine.ticker(), LocalHost.NO_TIMEOUT);
                Session session = SessionComponent.open(machine, options, (ignored, limits, log) -> host)) {
            Ref ref = new Ref(new Source(solution.getName(), null, List.of(), List.of()), solution.getName());
            Reply.Info info = host.ask(new Request.Describe(ref));
            Plugin plugin = new Plugin(ref, new Day(info.year(), info.day()), info.title(), solution.getName(), false);
            Report report = session.runner().run(new Catalog(List.of(plugin), List.of()), Plan.of(List.of(1, 2)));
            RunTable.print(report, machine.terminal());
            if (report.exitStatus() != 0) {
                throw new IllegalStateException(plugin.label() + ": " + reason(report));
            }
            return report.attempts().get(0).results().stream()
                    .map(Tinsel::answer)
                    .toList();
        } catch (PluginException | UserError | Fault e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private static String reason(Report report) {
        Result worst = report.attempts().get(0).worst();
        if (worst.failure() != null) {
            return worst.failure().message();
        }
        if (worst.status() == Status.WRONG && worst.expected() != null) {
            return "part " + worst.part() + " is wrong: " + answer(worst) + ", not "
                    + worst.expected().text();
        }
        return report.problems().get(0).message();
    }

    private static Answer answer(Result result) {
        Outcome outcome = Objects.requireNonNull(result.solved()).outcome();
        return switch (outcome.kind()) {
            case SOLVED -> Answer.of(outcome.text());
            case NO_SOLUTION -> Answer.noSolution();
            case NO_SUCH_PART -> Answer.noSuchPart();
        };
    }
}
