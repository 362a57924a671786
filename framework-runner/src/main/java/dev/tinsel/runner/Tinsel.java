package dev.tinsel.runner;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.app.DayChecks;
import dev.tinsel.runner.app.OwnClass;
import dev.tinsel.runner.app.WorkspaceDays;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.source.SourceEngine;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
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
 * <p>The workspace, with its inputs, settings and known answers, is found as {@code tinsel run} finds it, and the same table is printed.
 */
public final class Tinsel {
    private Tinsel() {}

    /**
     * Runs a {@link Puzzle}, or a plain class with {@code part1} and {@code part2} whose name, or else its path in {@code plugins/}, holds its year and day.
     *
     * @return the answers of part 1 and part 2
     * @throws IllegalStateException if there is no input, a part fails, or an answer is not the known one
     */
    public static List<Answer> run(Class<?> solution) {
        return solve(
                solution,
                DayNames.inClassName(solution.getName())
                        .or(() -> dayOfSource(solution))
                        .orElse(null));
    }

    /** Runs a plain class whose name does not tell its day, as {@link #run(Class)} does. */
    public static List<Answer> run(int year, int day, Class<?> solution) {
        return solve(solution, new Day(year, day));
    }

    /** Runs a day of the workspace, such as {@code "2025/7"}, on its input. Breakpoints in its source work. */
    public static void runInput(String day) {
        WorkspaceDays.use(machine(), days -> days.run(day, Plan.Scope.INPUTS));
    }

    /** Runs a day on its examples, as {@link #runInput} does on its input. */
    public static void runExamples(String day) {
        WorkspaceDays.use(machine(), days -> days.run(day, Plan.Scope.EXAMPLES));
    }

    /** Returns the workspace's days in order, each written like {@code "2025/7"}. */
    public static List<String> days() {
        return WorkspaceDays.use(
                machine(), days -> days.all().stream().map(Day::toString).toList());
    }

    /** Returns the day whose file was saved last. */
    public static String lastSavedDay() {
        return WorkspaceDays.use(machine(), days -> days.lastSaved().toString());
    }

    /**
     * Returns a test for each example that has a firm answer, and for each day's input. The days run in another JVM, with the
     * usual time-out. Close the stream, as JUnit does, to end that JVM.
     */
    public static Stream<Check> checks() {
        return DayChecks.all(machine()).map(Check::new);
    }

    /**
     * Runs all the {@link #checks} of one day.
     *
     * @return nothing if they pass, or why none can check anything: the day has no input, or no known answer
     * @throws AssertionError if the day does not compile, or a part does not give its answer
     */
    public static Optional<String> verify(String day) {
        return DayChecks.verify(machine(), day);
    }

    /** A test of one day, on one example or on its input. */
    public static final class Check {
        private final DayChecks.Check check;

        private Check(DayChecks.Check check) {
            this.check = check;
        }

        /** Returns a name such as {@code "2025/7"} or {@code "2025/7 on examples/2025/07.txt"}. */
        public String name() {
            return check.name();
        }

        /**
         * Checks those parts whose answers are known. Part 2 runs only if its answer is.
         *
         * @return nothing if they are right, or why nothing can be checked, such as a missing input
         * @throws AssertionError if the day does not compile, or a part does not give its answer
         */
        public Optional<String> run() {
            return check.body().get();
        }
    }

    private static Machine machine() {
        return Machine.of(new Terminal(System.in, System.out, System.err, false, false));
    }

    private static List<Answer> solve(Class<?> solution, @Nullable Day day) {
        try {
            OwnClass own = new OwnClass(solution, day);
            Report report = WorkspaceDays.use(machine(), days -> days.run(own));
            if (report.exitStatus() != 0) {
                throw new IllegalStateException(
                        report.attempts().get(0).plugin().label() + ": " + reason(report));
            }
            return report.attempts().get(0).results().stream()
                    .map(Tinsel::answer)
                    .toList();
        } catch (PluginException | UserError e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    /** When {@code java} is given a source file, that file is where its classes come from. */
    private static Optional<Day> dayOfSource(Class<?> solution) {
        CodeSource code = solution.getProtectionDomain().getCodeSource();
        String path = code == null ? "" : String.valueOf(code.getLocation());
        return path.endsWith(".java")
                ? DayNames.inPath(path.substring(Math.max(0, path.lastIndexOf("/plugins/"))))
                : SourceEngine.dayOfFile(machine().workspace(), solution.getSimpleName() + ".java");
    }

    private static String reason(Report report) {
        Result worst = report.attempts().get(0).worst();
        if (worst.failure() != null) {
            return worst.failure().message();
        }
        if (worst.status() == Status.WRONG && worst.expected() != null) {
            return "part " + worst.part() + " is wrong: " + answer(worst) + ", not " + worst.expected();
        }
        return report.problems().get(0).message();
    }

    private static Answer answer(Result result) {
        return Objects.requireNonNull(result.solved()).answer();
    }
}
