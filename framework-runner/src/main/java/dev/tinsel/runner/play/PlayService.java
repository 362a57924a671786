package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.core.run.Inputs;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.Task;
import dev.tinsel.runner.play.game.BestWay;
import dev.tinsel.runner.play.game.GamePosition;
import dev.tinsel.runner.play.game.HasView;
import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.play.game.Show;
import dev.tinsel.runner.watch.Watcher;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Does what the page asks, each time with the workspace as it is now. Threads may share it. */
public final class PlayService implements AutoCloseable {
    private static final Plan BOTH_PARTS = Plan.of(List.of(1, 2));

    /** What the command line adds: the paths of {@code --input}, and the constants of {@code --option}. */
    public record Overrides(List<String> inputPaths, Map<String, String> options) {}

    /**
     * What a puzzle offers.
     *
     * @param input the name of the input that {@code run} would use
     * @param hasInput false if that input does not exist yet
     * @param failure why its examples or its view cannot be had, if they cannot
     */
    public record Offer(
            String title,
            String input,
            boolean hasInput,
            List<Task> examples,
            boolean hasView,
            @Nullable Failure failure) {}

    private final Inputs commandInputs;
    private final Watcher watcher;
    private final Overrides overrides;
    private final RoundPool pool;
    /** The plugins that each round has loaded, so that a key press need not look for its own again. */
    private final Map<Round, Map<PuzzleId, Plugin>> loaded = Collections.synchronizedMap(new WeakHashMap<>());

    /** @param commandInputs the command's own, since {@code --input} may name a stream that can be read only once */
    public PlayService(Inputs commandInputs, Supplier<Round> rounds, Watcher watcher, Overrides overrides) {
        this.commandInputs = commandInputs;
        this.watcher = watcher;
        this.overrides = overrides;
        this.pool = new RoundPool(rounds, watcher);
    }

    /** Returns a text that changes whenever code, an example or the settings are saved. */
    public String version() {
        return pool.version();
    }

    public List<Plugin> allPuzzles() {
        return pool.use(round -> round.select(Selection.ALL).plugins());
    }

    public Offer offerOf(PuzzleId puzzle) {
        return with(puzzle, (round, plugin) -> {
            PuzzleInput input = usualInput(round, plugin);
            List<Task> examples = List.of();
            // A view that fails is a view all the same.
            boolean hasView = true;
            Failure failure = null;
            try {
                hasView = round.ask(new HasView(plugin.ref()));
                examples = round.examplesOf(plugin, BOTH_PARTS);
            } catch (PluginException e) {
                failure = e.failure();
            }
            return new Offer(plugin.title(), input.name(), !isMissing(input), examples, hasView, failure);
        });
    }

    public Game openGame(PartAndInput chosen) {
        return with(
                chosen.puzzle(),
                (round, plugin) -> new Game(
                        chosen.puzzle(),
                        chosen.part(),
                        job(round, plugin, chosen).solve().input()));
    }

    /** Draws the scene after some moves; or, for ticks of 0 or more, its world that much later. */
    public Picture draw(Game game, int[] moves, long ticks) {
        GamePosition position = new GamePosition(game.input(), game.part(), moves);
        return with(game.puzzle(), (round, plugin) -> round.ask(new Show(plugin.ref(), position, ticks)));
    }

    /** Returns the indexes of the best moves after some moves, or nothing if the game cannot be won any more. */
    public Optional<int[]> bestWay(Game game, int[] moves) {
        GamePosition position = new GamePosition(game.input(), game.part(), moves);
        return with(game.puzzle(), (round, plugin) -> round.ask(new BestWay(plugin.ref(), position))).stream()
                .findFirst();
    }

    /** Runs a part now and at each save, with a host of its own. */
    public LiveTrace startLiveTrace(PartAndInput chosen) {
        return LiveTrace.start(chosen, watcher, overrides.inputPaths(), (round, plugin) -> job(round, plugin, chosen));
    }

    @Override
    public void close() {
        pool.close();
    }

    private <T> T with(PuzzleId puzzle, BiFunction<Round, Plugin, T> request) {
        return pool.use(round -> request.apply(
                round,
                loaded.computeIfAbsent(round, unused -> new HashMap<>())
                        .computeIfAbsent(puzzle, unused -> puzzle.pluginIn(puzzle.select(round)))));
    }

    private TracedRun.Job job(Round round, Plugin plugin, PartAndInput chosen) {
        Map<String, String> options = new HashMap<>();
        UnaryOperator<Result> judge = UnaryOperator.identity();
        byte[] input = chosen.uploadedInput();
        if (input == null && chosen.example() != null) {
            Task example = round.examplesOf(plugin, BOTH_PARTS).stream()
                    .filter(task -> task.input().name().equals(chosen.example()))
                    .findFirst()
                    .orElseThrow(() -> new InputException(chosen.example() + " is gone. Choose another input.", true));
            InputSnapshot snapshot = InputSnapshot.read(example.input());
            input = snapshot.bytes();
            options.putAll(example.options());
            if (example.parts().contains(chosen.part())) {
                judge = result -> example.judge().apply(snapshot, result);
            }
        } else if (input == null) {
            PuzzleInput usual = usualInput(round, plugin);
            if (overrides.inputPaths().isEmpty() && isMissing(usual)) {
                throw new InputException(
                        "There is no input yet. Paste one, save it as " + usual.name() + ", or run: tinsel fetch "
                                + plugin.day(),
                        true);
            }
            input = usual.content().get();
        }
        options.putAll(overrides.options());
        return new TracedRun.Job(new Solve(plugin.ref(), input, List.of(chosen.part()), options), judge);
    }

    private PuzzleInput usualInput(Round round, Plugin plugin) {
        if (overrides.inputPaths().isEmpty()) {
            return round.inputsOf(plugin).get(0);
        }
        PuzzleInput given = commandInputs.of(plugin).get(0);
        return new PuzzleInput(given.name(), false, () -> {
            synchronized (commandInputs) {
                return given.content().get();
            }
        });
    }

    /** An input that exists but cannot be had is not missing. Its error shows when it is used. */
    private static boolean isMissing(PuzzleInput input) {
        try {
            InputSnapshot.read(input);
            return false;
        } catch (InputException e) {
            return e.isMissing();
        } catch (PluginException sampleFailed) {
            return false;
        }
    }
}
