package dev.tinsel.runner.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Context;
import dev.tinsel.api.Example;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.runner.plugin.Plugins;
import dev.tinsel.runner.timing.Ticker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Turns each request into calls on a plugin, and what they return into a reply. */
final class Dispatcher {
    private static final int MOST_WARNINGS = 20;

    private record Kept(Ref ref, byte[] input, Solver solver) {}

    private final Plugins plugins;
    private final Ticker ticker;
    private @Nullable Kept kept;
    private @Nullable Stage stage;

    Dispatcher(Plugins plugins, Ticker ticker) {
        this.plugins = plugins;
        this.ticker = ticker;
    }

    Object serve(Request<?> request, BooleanSupplier cancelled) {
        Ref ref = request.ref();
        if (request instanceof Request.Scan) {
            return plugins.classNames(ref.source());
        }
        if (request instanceof Request.Repeat repeat) {
            kept = null;
            return new Repeater(plugins, ticker, repeat, cancelled).run();
        }
        Puzzle puzzle = plugins.puzzle(ref.source(), ref.className());
        if (request instanceof Request.Describe) {
            PuzzleInfo info = Returned.from("info()", puzzle.info());
            return new Reply.Info(info.year(), info.day(), Blame.shorten(info.title()));
        } else if (request instanceof Request.Sample) {
            Optional<String> sample = Returned.from("sample()", puzzle.sample());
            return sample.isPresent() ? List.of(sample.get().getBytes(UTF_8)) : List.of();
        } else if (request instanceof Request.Examples) {
            return Returned.from("examples()", puzzle.examples()).stream()
                    .map(Dispatcher::plain)
                    .toList();
        } else if (request instanceof Request.Parse parse) {
            return parse(puzzle, ref, parse.input());
        } else if (request instanceof Request.Solve solve) {
            return solve(puzzle, solve, Context.of(solve.options(), cancelled));
        } else if (request instanceof Request.HasView) {
            return Returned.from("view()", puzzle.view()).isPresent();
        } else if (request instanceof Request.Show show) {
            return stage(puzzle, ref, show.position()).draw(show.position().moves(), show.ticks());
        }
        Position position = ((Request.BestWay) request).position();
        return stage(puzzle, ref, position).bestWay(position.moves(), Context.of(Map.of(), cancelled));
    }

    private Reply.Parsed parse(Puzzle puzzle, Ref ref, byte[] bytes) {
        kept = null;
        long start = ticker.nanos();
        Input input = Input.of(bytes);
        Solver solver = Returned.from("parse()", puzzle.parse(input));
        long nanos = ticker.nanos() - start;
        kept = new Kept(ref, bytes, solver);
        return new Reply.Parsed(nanos, warnings(input));
    }

    private Reply.Solved solve(Puzzle puzzle, Request.Solve request, Context context) {
        if (kept == null || !kept.ref().isSame(request.ref()) || !Arrays.equals(kept.input(), request.input())) {
            parse(puzzle, request.ref(), request.input());
        }
        Kept current = Objects.requireNonNull(kept);
        // A solver that throws may be left half way through some shared work, so it is kept only if it does not.
        kept = null;
        long start = ticker.nanos();
        Answer answer = request.part() == 1
                ? current.solver().part1(context)
                : current.solver().part2(context);
        long nanos = ticker.nanos() - start;
        kept = current;
        return new Reply.Solved(Outcome.of(answer), nanos, context.search().statesExpanded());
    }

    private Stage stage(Puzzle puzzle, Ref ref, Position position) {
        if (stage == null || !stage.isFor(ref, position)) {
            stage = new Stage(puzzle, ref, position);
        }
        return stage;
    }

    static List<String> warnings(Input input) {
        List<String> warnings = new ArrayList<>();
        for (String warning : input.warnings()) {
            if (warnings.size() < MOST_WARNINGS) {
                warnings.add(Blame.shorten(warning));
            }
        }
        return warnings;
    }

    private static Reply.Example plain(Example example) {
        Map<Integer, Outcome> expected = new TreeMap<>();
        for (int part : List.of(1, 2)) {
            example.expected(part).ifPresent(answer -> expected.put(part, Outcome.of(answer)));
        }
        return new Reply.Example(example.text().getBytes(UTF_8), expected, example.options());
    }
}
