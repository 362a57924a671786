package dev.tinsel.runner.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.request.ListExamples;
import dev.tinsel.runner.support.base.Day;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.inject.Inject;

/** A plugin's examples as tasks: its own, then the workspace's files for its day. */
final class Examples {
    /** A guessed example may be no input at all, and the real one is waiting behind it. */
    private static final long GUESS_TIMEOUT_SECONDS = 2;

    private final Host host;
    private final ExampleFiles files;

    @Inject
    Examples(Host host, ExampleFiles files) {
        this.host = host;
        this.files = files;
    }

    /** Throws {@link PluginException} if the plugin cannot list its own. */
    List<Task> of(Plugin plugin, Plan plan) {
        List<Task> tasks = new ArrayList<>();
        for (Reply.Example example : host.ask(new ListExamples(plugin.ref()))) {
            tasks.add(task(
                    plugin,
                    plan,
                    new PuzzleInput("example " + (tasks.size() + 1), false, example::input, example.options(), 0),
                    example.expected().keySet(),
                    example.expected().keySet(),
                    Map.of(),
                    result -> result.judged(
                            Objects.requireNonNull(example.expected().get(result.part())))));
        }
        for (String path : files.find(plugin.day())) {
            ofFile(plugin, plan, path).ifPresent(tasks::add);
        }
        tasks.removeIf(task -> task.parts().isEmpty());
        return tasks;
    }

    /** A file that has no text yet is no example, and one without answers is shown for both parts. */
    private Optional<Task> ofFile(Plugin plugin, Plan plan, String path) {
        try {
            ExampleFile file = files.read(path);
            if (file.text().isBlank()) {
                return Optional.empty();
            }
            PuzzleInput input =
                    new PuzzleInput(path, false, () -> file.text().getBytes(UTF_8), file.options(), file.headLines());
            Set<Integer> parts = new HashSet<>(
                    file.answers().isEmpty() ? Set.of(1, 2) : file.answers().keySet());
            if (!file.hasAnswer(2) && hasOtherForPart2(plugin.day(), file)) {
                parts.remove(2);
            }
            Set<Integer> firm = new HashSet<>(parts);
            firm.removeIf(part -> !file.isFirm(part));
            Map<Integer, Long> timeouts = plan.scope() == Plan.Scope.EXAMPLES_FIRST ? guessTimeouts(file) : Map.of();
            return Optional.of(task(
                    plugin,
                    plan,
                    input,
                    parts,
                    firm,
                    timeouts,
                    result -> judge(timeouts.containsKey(result.part()) ? explainGivingUp(result) : result, file)));
        } catch (InputException e) {
            PuzzleInput input = PuzzleInput.failing(path, e);
            return Optional.of(task(plugin, plan, input, Set.of(1, 2), Set.of(), Map.of(), UnaryOperator.identity()));
        }
    }

    /** Tells whether part 2 has brought its own example. A right solution may well fail on one that was for part 1. */
    private boolean hasOtherForPart2(Day day, ExampleFile first) {
        return files.readAll(day).values().stream()
                .anyMatch(other ->
                        other.hasAnswer(2) && !other.text().isBlank() && (first.isMarked() || !other.hasAnswer(1)));
    }

    private static Map<Integer, Long> guessTimeouts(ExampleFile file) {
        Map<Integer, Long> timeouts = new HashMap<>();
        long millis = TimeUnit.SECONDS.toMillis(GUESS_TIMEOUT_SECONDS);
        Stream.of(1, 2).filter(file::isOnlyGuessed).forEach(part -> timeouts.put(part, millis));
        if (timeouts.size() == 2) {
            timeouts.put(Event.Began.PARSING, millis);
        }
        return timeouts;
    }

    private static Result explainGivingUp(Result result) {
        String message =
                "Given up after " + GUESS_TIMEOUT_SECONDS + " s, since the example is only a guess. To wait for it,"
                        + " give the part's answer there without a ?.";
        return result.status() == Status.TIMEOUT
                ? Result.failed(result.part(), Failure.of(Failure.Kind.TIMEOUT, message))
                : result;
    }

    private static Task task(
            Plugin plugin,
            Plan plan,
            PuzzleInput input,
            Set<Integer> covered,
            Set<Integer> firm,
            Map<Integer, Long> shorterTimeouts,
            UnaryOperator<Result> judge) {

        List<Integer> parts = plan.parts().stream().filter(covered::contains).toList();
        return new Task(
                plugin,
                input,
                Attempt.Kind.EXAMPLE,
                parts,
                firm,
                false,
                input.optionsWith(plan.options()),
                shorterTimeouts,
                judge);
    }

    private static Result judge(Result result, ExampleFile file) {
        int part = result.part();
        if (!file.hasAnswer(part) || result.status() == Status.NO_SUCH_PART) {
            return file.isOnlyGuessed(part) ? result.onGuessedExample() : result;
        }
        String answer = file.answer(part);
        if (!file.isFirm(part)) {
            return result.guessed(answer);
        }
        return result.judged(answer.equals(Answer.noSolution().toString()) ? Answer.noSolution() : Answer.of(answer));
    }
}
