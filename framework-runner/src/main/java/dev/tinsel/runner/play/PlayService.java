package dev.tinsel.runner.play;

import dev.tinsel.runner.catalog.Plugin;
import dev.tinsel.runner.catalog.Selection;
import dev.tinsel.runner.host.Failure;
import dev.tinsel.runner.host.GamePosition;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.InputSnapshot;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.run.Attempt;
import dev.tinsel.runner.run.Inputs;
import dev.tinsel.runner.run.Plan;
import dev.tinsel.runner.run.Result;
import dev.tinsel.runner.run.Round;
import dev.tinsel.runner.run.Task;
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
                hasView = round.host().ask(new Request.HasView(plugin.ref()));
                examples = round.examples().of(plugin, BOTH_PARTS);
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
    public Reply.Picture draw(Game game, int[] moves, long ticks) {
        GamePosition position = new GamePosition(game.input(), game.part(), moves);
        return with(
                game.puzzle(), (round, plugin) -> round.host().ask(new Request.Show(plugin.ref(), position, ticks)));
    }

    /** Returns the indexes of the best moves after some moves, or nothing if the game cannot be won any more. */
    public Optional<int[]> bestWay(Game game, int[] moves) {
        GamePosition position = new GamePosition(game.input(), game.part(), moves);
        return with(game.puzzle(), (round, plugin) -> round.host().ask(new Request.BestWay(plugin.ref(), position)))
                .stream()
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
            Task example = round.examples().of(plugin, BOTH_PARTS).stream()
                    .filter(task -> task.input().name().equals(chosen.example()))
                    .findFirst()
                    .orElseThrow(() -> new InputException(chosen.example() + " is gone. Choose another input.", true));
            input = example.input().content().get();
            options.putAll(example.options());
            judge = result -> judged(result, example);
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
        return new TracedRun.Job(new Request.Solve(plugin.ref(), input, List.of(chosen.part()), options), judge);
    }

    /** Holds a result against the example's answer, if it has one for that part. */
    private static Result judged(Result result, Task example) {
        if (!example.parts().contains(result.part())) {
            return result;
        }
        Attempt attempt = new Attempt(
                example.plugin(),
                example.input().name(),
                example.kind(),
                InputSnapshot.NONE,
                -1,
                false,
                List.of(result),
                null,
                false,
                List.of());
        return example.judge().apply(attempt).results().get(0);
    }

    private PuzzleInput usualInput(Round round, Plugin plugin) {
        if (overrides.inputPaths().isEmpty()) {
            return round.inputs().of(plugin).get(0);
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
