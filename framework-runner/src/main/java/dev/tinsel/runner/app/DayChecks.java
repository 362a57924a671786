package dev.tinsel.runner.app;

import dev.tinsel.runner.cli.Arguments;
import dev.tinsel.runner.cli.Unverified;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.report.ErrorPrinter;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.Task;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.inject.Inject;

/**
 * The tests of a project: each example with a firm answer, and each day's input. They run in a worker, as under {@code tinsel
 * run}, so a day that exits or hangs fails only its own test.
 */
public final class DayChecks {
    /**
     * One test.
     *
     * @param body returns why it could check nothing, if so, and throws {@link AssertionError} if it fails
     */
    public record Check(String name, Supplier<Optional<String>> body) {}

    private final WorkspaceDays days;
    private final Round round;
    private final AnswerGate gate;
    private final Terminal terminal;
    private boolean anyChecked;

    @Inject
    DayChecks(WorkspaceDays days, Round round, AnswerGate gate, Terminal terminal) {
        this.days = days;
        this.round = round;
        this.gate = gate;
        this.terminal = terminal;
    }

    /** Returns the tests of all days. Closing the stream ends their worker, and says so if none has checked anything. */
    public static Stream<Check> all(Machine machine) {
        Application application = new Application(machine);
        DayChecks checks = application.newRound(Arguments.none()).checks();
        return checks.days.all().stream()
                .flatMap(day -> checks.of(day.toString()).stream().map(checks::noted))
                .onClose(() -> {
                    checks.finish();
                    application.close();
                });
    }

    /** Runs all the tests of one day, and returns why none could check anything, if so. */
    public static Optional<String> verify(Machine machine, String day) {
        try (Application application = new Application(machine)) {
            DayChecks checks = application.newRound(Arguments.none()).checks();
            try {
                List<Optional<String>> skips =
                        checks.of(day).stream().map(check -> check.body().get()).toList();
                return skips.contains(Optional.<String>empty()) ? Optional.empty() : skips.get(skips.size() - 1);
            } finally {
                checks.round.close();
            }
        }
    }

    /** The test of the input comes last. */
    private List<Check> of(String day) {
        Catalog catalog = days.select(day);
        if (catalog.isBroken()) {
            return List.of(failing(day, catalog.problems().get(0).message()));
        }
        List<Check> checks = new ArrayList<>();
        for (Plugin plugin : catalog.plugins()) {
            String start = day + (catalog.hasRivals() ? " (" + plugin.source() + ")" : "") + " on ";
            try {
                for (Task example : firmExamples(plugin)) {
                    checks.add(new Check(start + example.input().name(), () -> checkExample(example)));
                }
            } catch (PluginException e) {
                checks.add(failing(start + "its examples", e.failure().message()));
            }
        }
        checks.add(new Check(day, () -> checkInput(catalog)));
        return checks;
    }

    /** A part 2 without a firm answer is left out: it may never end on that example. One that cannot be read is to fail. */
    private List<Task> firmExamples(Plugin plugin) {
        List<Task> firm = new ArrayList<>();
        for (Task example : round.examplesOf(plugin, Plan.of(List.of(1, 2)))) {
            if (example.firmParts().contains(2) || !isReadable(example.input())) {
                firm.add(example);
            } else if (example.firmParts().contains(1)) {
                firm.add(example.only(1));
            }
        }
        return firm;
    }

    private Optional<String> checkExample(Task example) {
        Attempt attempt = round.attempt(example);
        if (attempt.results().stream().allMatch(result -> result.isUnwritten() || !counts(example, result.part()))) {
            return Optional.of("its part is not written yet");
        }
        List<String> faults = Unverified.in(
                List.of(attempt),
                List.of(),
                example.parts().stream().filter(part -> counts(example, part)).toList());
        if (!faults.isEmpty()) {
            ErrorPrinter.failures(attempt).forEach(terminal::note);
            throw new AssertionError(example.input().name() + ": " + String.join("\n", faults));
        }
        return Optional.empty();
    }

    /** An example that cannot be read has no firm part, and fails in each. */
    private static boolean counts(Task example, int part) {
        return example.firmParts().isEmpty() || example.firmParts().contains(part);
    }

    /** A later part than those with known answers may not be finished, and is not run. An earlier one may set up what it needs. */
    private Optional<String> checkInput(Catalog catalog) {
        Plugin plugin = catalog.plugins().get(0);
        PuzzleInput input = round.inputsOf(plugin).get(0);
        InputSnapshot snapshot;
        try {
            snapshot = InputSnapshot.read(input);
        } catch (InputException e) {
            if (e.isMissing()) {
                return Optional.of("it has no input");
            }
            throw new AssertionError(e.text(), e);
        }
        List<Integer> known = Stream.of(1, 2)
                .filter(part -> gate.knownAnswer(plugin.day(), part, snapshot).isPresent())
                .toList();
        if (known.isEmpty()) {
            return Optional.of(input.isSample() ? "it has no input" : "it has no known answer");
        }
        Report report = days.run(catalog, Plan.of(known.contains(2) ? List.of(1, 2) : known));
        List<String> faults = Unverified.in(report.attempts(), report.problems(), known);
        if (!faults.isEmpty()) {
            throw new AssertionError(String.join("\n", faults));
        }
        return Optional.empty();
    }

    /** Maven only counts the tests that were skipped, so each says why. */
    private Check noted(Check check) {
        return new Check(check.name(), () -> {
            Optional<String> skip = Optional.empty();
            try {
                skip = check.body().get();
                skip.ifPresent(reason -> terminal.print("Skipped " + check.name() + ": " + reason + "."));
                return skip;
            } finally {
                anyChecked |= skip.isEmpty();
            }
        });
    }

    private void finish() {
        round.close();
        if (!anyChecked) {
            terminal.warn(
                    "Nothing was checked. A test needs an example whose answer has no ?, or an input with a known answer.");
        }
    }

    private static boolean isReadable(PuzzleInput input) {
        try {
            InputSnapshot.read(input);
            return true;
        } catch (InputException reportedByItsTest) {
            return false;
        }
    }

    private static Check failing(String name, String message) {
        return new Check(name, () -> {
            throw new AssertionError(name + ": " + message);
        });
    }
}
