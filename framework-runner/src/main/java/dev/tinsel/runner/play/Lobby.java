package dev.tinsel.runner.play;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.run.Examples;
import dev.tinsel.runner.run.Inputs;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Task;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.watch.Watcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.inject.Inject;

/** What each puzzle offers, and the way to start a game or a trace of one. */
public final class Lobby {
    private static final Plan BOTH_PARTS = Plan.of(List.of(1, 2));

    /** What the command line adds: the paths of {@code --input}, and the constants of {@code --option}. */
    public record Given(List<String> inputs, Map<String, String> options) {}

    private final Host host;
    private final Inputs inputs;
    private final Examples examples;
    private final Watcher watcher;
    private final Terminal terminal;

    @Inject
    Lobby(Host host, Inputs inputs, Examples examples, Watcher watcher, Terminal terminal) {
        this.host = host;
        this.inputs = inputs;
        this.examples = examples;
        this.watcher = watcher;
        this.terminal = terminal;
    }

    public boolean hasView(Plugin plugin) {
        try {
            return host.ask(new Request.HasView(plugin.ref()));
        } catch (PluginException e) {
            terminal.warn(e.failure().message());
            return false;
        }
    }

    /** Returns the input that {@code run} would use. */
    public synchronized PuzzleInput usualInput(Plugin plugin) {
        return inputs.of(plugin).get(0);
    }

    public List<String> exampleNames(Plugin plugin) {
        try {
            return examples.of(plugin, BOTH_PARTS).stream()
                    .map(task -> task.input().name())
                    .toList();
        } catch (PluginException e) {
            terminal.warn(e.failure().message());
            return List.of();
        }
    }

    public Game start(Subject subject) {
        Plugin plugin = subject.plugin();
        return new Game(
                host,
                plugin.ref(),
                solve(subject, plugin, examples, () -> usualInput(plugin), Map.of())
                        .input(),
                subject.part());
    }

    /** Runs a part once, and returns its searches. */
    public Sighting trace(Subject subject, Given given) {
        Plugin plugin = subject.plugin();
        return Sighting.of(
                host, solve(subject, plugin, examples, () -> usualInput(plugin), given.options()), newer -> {});
    }

    /** Runs a part now and at each save, with a host of its own, so that no game waits for it. */
    public LiveTrace follow(Subject subject, Given given) {
        return LiveTrace.start(subject.plugin(), watcher, given.inputs(), (round, saved) -> {
            // Standard input can be read only once, and this graph keeps what it held.
            Supplier<PuzzleInput> usual =
                    () -> given.inputs().isEmpty() ? round.inputs().of(saved).get(0) : usualInput(saved);
            return solve(subject, saved, round.examples(), usual, given.options());
        });
    }

    private static Request.Solve solve(
            Subject subject, Plugin plugin, Examples examples, Supplier<PuzzleInput> usual, Map<String, String> given) {
        Map<String, String> options = new HashMap<>();
        byte[] input = subject.own();
        Integer index = subject.example();
        if (input == null && index != null) {
            Task example = examples.of(plugin, BOTH_PARTS).stream()
                    .skip(index)
                    .findFirst()
                    .orElseThrow(() -> new InputException("That example is gone. Reload the page.", true));
            input = example.input().content().get();
            options.putAll(example.options());
        }
        options.putAll(given);
        return new Request.Solve(
                plugin.ref(), input == null ? usual.get().content().get() : input, List.of(subject.part()), options);
    }
}
