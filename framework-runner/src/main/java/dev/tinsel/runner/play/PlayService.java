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

/** Starts games and traces, and tells which view, input and examples a puzzle has. */
public final class PlayService {
    private static final Plan BOTH_PARTS = Plan.of(List.of(1, 2));

    /** What the command line adds: the paths of {@code --input}, and the constants of {@code --option}. */
    public record Overrides(List<String> inputPaths, Map<String, String> options) {}

    private final Host host;
    private final Inputs inputs;
    private final Examples examples;
    private final Watcher watcher;
    private final Terminal terminal;

    @Inject
    PlayService(Host host, Inputs inputs, Examples examples, Watcher watcher, Terminal terminal) {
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

    public Game startGame(PartAndInput chosen) {
        Plugin plugin = chosen.plugin();
        Request.Solve solve = solveRequest(chosen, plugin, examples, () -> usualInput(plugin), Map.of());
        return new Game(host, plugin.ref(), solve.input(), chosen.part());
    }

    /** Runs a part once, and returns its searches. */
    public TracedRun traceOnce(PartAndInput chosen, Overrides overrides) {
        Plugin plugin = chosen.plugin();
        return TracedRun.of(
                host,
                solveRequest(chosen, plugin, examples, () -> usualInput(plugin), overrides.options()),
                soFar -> {});
    }

    /** Runs a part now and at each save, with a host of its own, so that no game waits for it. */
    public LiveTrace startLiveTrace(PartAndInput chosen, Overrides overrides) {
        return LiveTrace.start(chosen.plugin(), watcher, overrides.inputPaths(), (round, reloaded) -> {
            // --input may name standard input, which a new round could not read again.
            Supplier<PuzzleInput> usual = () -> overrides.inputPaths().isEmpty()
                    ? round.inputs().of(reloaded).get(0)
                    : usualInput(reloaded);
            return solveRequest(chosen, reloaded, round.examples(), usual, overrides.options());
        });
    }

    private static Request.Solve solveRequest(
            PartAndInput chosen,
            Plugin plugin,
            Examples examples,
            Supplier<PuzzleInput> usual,
            Map<String, String> constants) {
        Map<String, String> options = new HashMap<>();
        byte[] input = chosen.uploadedInput();
        Integer index = chosen.exampleIndex();
        if (input == null && index != null) {
            Task example = examples.of(plugin, BOTH_PARTS).stream()
                    .skip(index)
                    .findFirst()
                    .orElseThrow(() -> new InputException("That example is gone. Reload the page.", true));
            input = example.input().content().get();
            options.putAll(example.options());
        }
        options.putAll(constants);
        return new Request.Solve(
                plugin.ref(), input == null ? usual.get().content().get() : input, List.of(chosen.part()), options);
    }
}
