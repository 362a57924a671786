package dev.tinsel.runner.host.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Example;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Ticker;
import dev.tinsel.runner.host.GamePosition;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.host.choice.EntryChooser;
import dev.tinsel.runner.host.loading.PluginLoader;
import dev.tinsel.runner.host.loading.StaticState;
import dev.tinsel.runner.host.methods.AdaptedPuzzle;
import dev.tinsel.runner.host.methods.MethodSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Turns each request into calls on a plugin, and what they return into a reply. */
final class Dispatcher {
    private static final int MOST_WARNINGS = 20;

    private final Plugins plugins;
    private final Ticker ticker;

    private @Nullable GameScenes game;

    Dispatcher(Plugins plugins, Ticker ticker) {
        this.plugins = plugins;
        this.ticker = ticker;
    }

    Object serve(Request<?> request, PluginCalls calls) {
        if (request instanceof Request.Observe || request instanceof Request.Solve) {
            // Solving replaces the classes that the game's scenes are made of.
            game = null;
        }
        if (request instanceof Request.Observe observe) {
            return new TraceHandler(calls).run(new SolveHandler(plugins, ticker, observe.solve(), calls));
        }
        return request instanceof Request.Solve solve
                ? new SolveHandler(plugins, ticker, solve, calls).run()
                : calls.call(() -> inOneCall(request, calls::isCancelled));
    }

    private Object inOneCall(Request<?> request, BooleanSupplier cancelled) {
        PuzzleRef ref = request.ref();
        if (request instanceof Request.Scan) {
            return plugins.scan(ref.source());
        }
        if (request instanceof Request.Choose choose) {
            return EntryChooser.choose(choose);
        }
        if (request instanceof Request.Repeat repeat) {
            return new RepeatHandler(plugins, ticker, repeat, cancelled).run();
        }
        if (request instanceof Request.Show show) {
            return gameAt(ref, show.position()).draw(show.position().moves(), show.ticks());
        }
        if (request instanceof Request.BestWay way) {
            return gameAt(ref, way.position()).bestWay(way.position().moves(), Context.of(Map.of(), cancelled));
        }
        Puzzle puzzle = plugins.puzzle(ref.source(), ref.className());
        if (request instanceof Request.Describe) {
            PuzzleInfo info = ReturnChecks.from("info()", puzzle.info());
            return new Reply.Info(new Day(info.year(), info.day()), Failures.shorten(info.title()));
        } else if (request instanceof Request.Sample) {
            Optional<String> sample = ReturnChecks.from("sample()", puzzle.sample());
            return sample.isPresent() ? List.of(sample.get().getBytes(UTF_8)) : List.of();
        } else if (request instanceof Request.HasSeparateParts) {
            // Only a plain day gives each part an instance of its own, and nothing else.
            return puzzle instanceof MethodSolution
                    && Thread.currentThread().getContextClassLoader() instanceof PluginLoader loader
                    && StaticState.isAbsent(loader, ref.className());
        } else if (request instanceof Request.Examples) {
            // Asking a plain class runs none of its code, and some debuggers stop only in the copy loaded first.
            if (!(puzzle instanceof AdaptedPuzzle)) {
                plugins.markUsed(ref.source());
            }
            return ReturnChecks.from("examples()", puzzle.examples()).stream()
                    .map(Dispatcher::plain)
                    .toList();
        }
        return ReturnChecks.from("view()", puzzle.view()).isPresent();
    }

    private GameScenes gameAt(PuzzleRef ref, GamePosition position) {
        if (game == null || !game.isFor(ref, position)) {
            game = null;
            plugins.startInput(ref.source());
        }
        // This also gives the thread the plugin's context loader, which a game that goes on needs too.
        Puzzle puzzle = plugins.puzzle(ref.source(), ref.className());
        if (game == null) {
            game = new GameScenes(puzzle, ref, position);
        }
        return game;
    }

    static List<String> warnings(Input input) {
        List<String> warnings = new ArrayList<>();
        for (String warning : input.warnings()) {
            if (warnings.size() < MOST_WARNINGS) {
                warnings.add(Failures.shorten(warning));
            }
        }
        return warnings;
    }

    private static Reply.Example plain(Example example) {
        Map<Integer, Answer> expected = new TreeMap<>();
        for (int part : List.of(1, 2)) {
            example.expected(part).ifPresent(answer -> expected.put(part, ReturnChecks.answer(answer)));
        }
        return new Reply.Example(example.text().getBytes(UTF_8), expected, example.options());
    }
}
