package dev.tinsel.runner.play;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.workspace.FileStamps;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.watch.Watcher;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Does what the page asks, each time with the workspace as it is now. Threads may share it. */
public final class PlayService implements AutoCloseable {

    private final ChoiceResolver resolver;
    private final Watcher watcher;
    private final Workspace workspace;
    private final RoundPool pool;
    /** The plugins that each round has loaded, so that a key press need not look for its own again. */
    private final Map<Round, Map<PuzzleId, Plugin>> loaded = Collections.synchronizedMap(new WeakHashMap<>());
    /** Each path at which an input of those plugins may lie, with its stamp when it was first of interest. */
    private final Map<String, String> inputStamps = new ConcurrentSkipListMap<>();

    public PlayService(ChoiceResolver resolver, Supplier<Round> rounds, Watcher watcher, Workspace workspace) {
        this.resolver = resolver;
        this.watcher = watcher;
        this.workspace = workspace;
        this.pool = new RoundPool(rounds, watcher);
    }

    /** Returns a text that changes whenever code, an example, an input or the settings are saved. */
    public String version() {
        return pool.version()
                + inputStamps.keySet().stream()
                        .filter(path -> !stampOf(path).equals(inputStamps.get(path)))
                        .mapToLong(path -> Digest.quick(path + stampOf(path)))
                        .sum();
    }

    public List<Plugin> allPuzzles() {
        return pool.use(round -> round.select(Selection.ALL).plugins());
    }

    public ChoiceResolver.Offer offerOf(PuzzleId puzzle) {
        return with(puzzle, resolver::offer);
    }

    public Job resolve(Choice choice) {
        return with(choice.puzzle(), (round, plugin) -> resolver.resolve(round, plugin, choice));
    }

    /** Runs a part now and at each save, with a host of its own. */
    public LiveTrace startLiveTrace(Choice choice) {
        return new LiveTrace(choice, resolver, watcher);
    }

    @Override
    public void close() {
        pool.close();
    }

    /** Does something with a puzzle as it is now. See {@link RoundPool#use}. */
    public <T> T with(PuzzleId puzzle, BiFunction<Round, Plugin, T> request) {
        return pool.use(round -> request.apply(
                round,
                loaded.computeIfAbsent(round, unused -> new HashMap<>())
                        .computeIfAbsent(puzzle, unused -> load(round, puzzle))));
    }

    private Plugin load(Round round, PuzzleId puzzle) {
        Plugin plugin = puzzle.pluginIn(puzzle.select(round));
        List<String> paths = resolver.givenPaths().isEmpty() ? round.inputPaths(plugin.day()) : resolver.givenPaths();
        paths.forEach(path -> inputStamps.computeIfAbsent(path, this::stampOf));
        return plugin;
    }

    private String stampOf(String path) {
        return FileStamps.of(List.of(workspace.resolve(path)));
    }
}
