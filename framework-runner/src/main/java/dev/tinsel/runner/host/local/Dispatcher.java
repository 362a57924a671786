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
import dev.tinsel.runner.host.methods.Parts;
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

    private @Nullable GameScenes stage;

    Dispatcher(Plugins plugins, Ticker ticker) {
        this.plugins = plugins;
        this.ticker = ticker;
    }

    Object serve(Request<?> request, PluginCalls calls) {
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
        if (request instanceof Request.Repeat repeat) {
            return new RepeatHandler(plugins, ticker, repeat, cancelled).run();
        }
        Puzzle puzzle = plugins.puzzle(ref.source(), ref.className());
        if (request instanceof Request.Describe) {
            PuzzleInfo info = ReturnChecks.from("info()", puzzle.info());
            return new Reply.Info(
                    new Day(info.year(), info.day()), Failures.shorten(info.title()), Parts.needsStage(puzzle));
        } else if (request instanceof Request.Sample) {
            Optional<String> sample = ReturnChecks.from("sample()", puzzle.sample());
            return sample.isPresent() ? List.of(sample.get().getBytes(UTF_8)) : List.of();
        } else if (request instanceof Request.Examples) {
            return ReturnChecks.from("examples()", puzzle.examples()).stream()
                    .map(Dispatcher::plain)
                    .toList();
        } else if (request instanceof Request.HasView) {
            return ReturnChecks.from("view()", puzzle.view()).isPresent();
        } else if (request instanceof Request.Show show) {
            return stage(puzzle, ref, show.position()).draw(show.position().moves(), show.ticks());
        }
        GamePosition position = ((Request.BestWay) request).position();
        return stage(puzzle, ref, position).bestWay(position.moves(), Context.of(Map.of(), cancelled));
    }

    private GameScenes stage(Puzzle puzzle, PuzzleRef ref, GamePosition position) {
        if (stage == null || !stage.isFor(ref, position)) {
            stage = new GameScenes(puzzle, ref, position);
        }
        return stage;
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
