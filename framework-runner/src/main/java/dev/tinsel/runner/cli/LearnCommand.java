package dev.tinsel.runner.cli;

import dev.tinsel.runner.adopt.learn.Learner;
import dev.tinsel.runner.adopt.learn.Lesson;
import dev.tinsel.runner.adopt.learn.TriedWay;
import dev.tinsel.runner.adopt.project.Notation;
import dev.tinsel.runner.adopt.project.Project;
import dev.tinsel.runner.adopt.project.ProjectSettings;
import dev.tinsel.runner.core.catalog.DayArguments;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Inputs;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.DayNames;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.base.NamePattern;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.SettingsEditor;
import dev.tinsel.runner.support.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.inject.Inject;

/** {@code tinsel learn}. */
final class LearnCommand implements Command {
    /** Many ways may never end, so each gets less time than a run gives it. */
    private static final long USUAL_MILLIS = 20_000;

    private static final String UNKNOWN = "-";

    private static final String ADAPTER = """
            Write an adapter, in a folder that the sources setting lists, and fill in what your own code does:

                class Adapter {
                    final Object day;

                    Adapter(Class<?> type, String input) throws Exception {
                        day = type.getConstructor().newInstance(); // Cast it, and hand it the input.
                    }

                    Object part1() { return null; }
                    Object part2() { return null; }
                }

            Then put this first in the solutions setting: %s via Adapter%s @%d""";

    private final Project project;
    private final Inputs inputs;
    private final WorkspaceInputs ownInputs;
    private final DayArguments dates;
    private final AnswerGate gate;
    private final Workspace workspace;
    private final Settings settings;
    private final Host host;
    private final Terminal terminal;

    @Inject
    LearnCommand(
            Project project,
            Inputs inputs,
            WorkspaceInputs ownInputs,
            DayArguments dates,
            AnswerGate gate,
            Workspace workspace,
            Settings settings,
            Host host,
            Terminal terminal) {
        this.project = project;
        this.inputs = inputs;
        this.ownInputs = ownInputs;
        this.dates = dates;
        this.gate = gate;
        this.workspace = workspace;
        this.settings = settings;
        this.host = host;
        this.terminal = terminal;
    }

    static Syntax declare(Syntax syntax) {
        return syntax.words(
                        "NAME ANSWERS",
                        "1..*",
                        "A day, and its answers: - for one that you do not know, or none for the known answers. Each try gets 20 seconds, unless a time-out is set.")
                .options(Options.YES)
                .examples(
                        "  tinsel learn 2022/3 7716 2973", "  tinsel learn 2022/3 - 2973 --yes", "  tinsel learn day3");
    }

    @Override
    public int run(Arguments arguments) {
        if (arguments.has(Options.IN_PROCESS)) {
            throw new UserError(
                    "learn tries your code only under the guard, which does not work with --in-process. Leave that out.");
        }
        if (settings.get("sources").isEmpty()
                && settings.get("classpath").isEmpty()
                && settings.get(ProjectSettings.SOLUTIONS).isEmpty()
                && !arguments.has(Options.CLASSPATH)) {
            throw new UserError(
                    "No setting says where your classes are. In the project's root, first run: tinsel init");
        }
        return CtrlC.interrupts(() -> {
            try (host) {
                return learn(arguments);
            } catch (PluginException broken) {
                throw new UserError(broken.failure().message());
            }
        });
    }

    private int learn(Arguments arguments) {
        List<String> words = arguments.words();
        Day day = dayOf(words.get(0));
        long millis = arguments
                .get(Options.TIMEOUT)
                .orElse(settings.get("timeout").isPresent() ? Long.MAX_VALUE : USUAL_MILLIS);
        Learner.Task task = new Learner.Task(
                day, answers(day, words.subList(1, words.size())), millis, way -> showProgress("Trying " + way));
        Learner learner = new Learner(task, project, host, inputs, ownInputs);
        Lesson lesson = learner.learn().orElse(null);
        terminal.progress("");
        if (lesson == null) {
            explain(learner.tried(), day);
            return 1;
        }
        terminal.print(describe(lesson.trial()));
        if (lesson.items().isEmpty()) {
            terminal.print("That is how " + day + " runs already, so there is nothing to write.");
            return 0;
        }
        for (Notation item : lesson.items()) {
            terminal.print("This item does the same for "
                    + (item.listsItsDays() ? "that day alone" : "all days of that shape") + ":\n\n    " + item + "\n");
            if (learner.missesAllOtherDays(item)) {
                terminal.print("No other day has that shape. If they fail too, learn from one of them as well.\n");
            }
        }
        String them = lesson.items().size() == 1 ? "it" : "both";
        if (!arguments.get(Options.YES) && !terminal.confirm("Put " + them + " first in the solutions setting?")) {
            terminal.note("Nothing was written.");
            return 1;
        }
        String items = lesson.items().stream().map(Notation::toString).collect(Collectors.joining(", "));
        SettingsEditor.prepend(workspace, settings, ProjectSettings.SOLUTIONS, items);
        terminal.print("Wrote " + them + " to " + Settings.FILE + ". Run the days with: tinsel run");
        return 0;
    }

    private Day dayOf(String name) {
        Set<Day> days = dates.daysOf(List.of(name));
        if (days.size() != 1) {
            throw new UserError("learn takes one day, and " + name + " means " + days.size()
                    + ". Name it as in: tinsel learn 2022/3");
        }
        return days.iterator().next();
    }

    /** Returns the answers that were typed, or else those that are known for an input. */
    private Function<InputSnapshot, Map<Integer, String>> answers(Day day, List<String> typed) {
        if (typed.size() > 2) {
            throw new UserError(
                    "A day has two answers, not " + typed.size() + ". Write it like: tinsel learn 2022/3 7716 2973");
        }
        Map<Integer, String> given = new TreeMap<>();
        for (int i = 0; i < typed.size(); i++) {
            given.put(i + 1, Letters.trimmed(typed.get(i)));
        }
        given.values().removeIf(answer -> answer.equals(UNKNOWN) || answer.isEmpty());
        if (!given.isEmpty()) {
            return input -> given;
        }
        if (gate.knownAnswers().keySet().stream()
                .noneMatch(key ->
                        key.startsWith(KnownAnswers.key(day, 1, "")) || key.startsWith(KnownAnswers.key(day, 2, "")))) {
            throw new UserError(
                    "No answer of " + day + " is known. Give them, as in: tinsel learn " + day + " ANSWER1 ANSWER2");
        }
        return input -> {
            Map<Integer, String> known = new TreeMap<>();
            List.of(1, 2)
                    .forEach(part -> gate.knownAnswer(day, part, input).ifPresent(answer -> known.put(part, answer)));
            return known;
        };
    }

    /** Where a line cannot be drawn again, each way gets its own. */
    private void showProgress(String task) {
        if (terminal.isLive()) {
            terminal.progress(task);
        } else {
            terminal.note(task);
        }
    }

    private void explain(List<TriedWay> tried, Day day) {
        TriedWay nearest = tried.isEmpty() ? null : tried.get(0);
        terminal.print("No way into " + day + " computes those answers from its input; " + tried.size()
                + (tried.size() == 1 ? " was" : " were") + " tried. A constant in the code does not count.");
        if (nearest != null) {
            terminal.print("Nearest: " + describe(nearest));
        }
        if (tried.stream()
                .flatMap(trial -> trial.results().stream())
                .anyMatch(result -> result.status() == Status.TIMEOUT)) {
            terminal.print("Some timed out. If the day needs longer, raise --timeout.");
        }
        String type = nearest == null
                ? "your.Day{day}"
                : DayNames.withPlaceholders(nearest.source().recipe().dayClass(), day);
        String only = NamePattern.holdsDay(type) ? "" : " only " + day.day();
        terminal.print("\n" + ADAPTER.formatted(type, only, day.year()));
    }

    private static String describe(TriedWay trial) {
        StringBuilder text = new StringBuilder(trial.source().recipe().choice().notation() + " gives");
        for (Result result : trial.results()) {
            Failure failure = result.failure();
            String value = result.given()
                    .map(given -> Letters.spelt(given) + (result.isUnconfirmed() ? " (a guess)" : ""))
                    .orElse("nothing");
            text.append("\n    part " + result.part() + ": " + (failure == null ? value : failure.message()));
        }
        return text.toString();
    }
}
